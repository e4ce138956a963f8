<?xml version="1.0" encoding="UTF-8"?>
<!-- Verbena sample corpus. The texts are model-written and no speaker has checked them. -->
<benchmark>
  <entries>
    <entry category="Airport" eid="1" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport serves the city of Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна обслуживает город Вальдоро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn gwasanaethu dinas Valdoro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Freastalaíonn Aerfort Bellaluna ar chathair Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna jaqdi l-belt ta' Valdoro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna a servij kêr Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport handles flights for Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна обслуживает жителей Вальдоро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="2" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Bellaluna_Airport | runwayLength | 2800</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | runwayLength | 2800</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport has a runway length of 2800 metres.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна имеет взлётно-посадочную полосу длиной 2800 метров.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae gan Faes Awyr Bellaluna redfa 2800 metr o hyd.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá rúidbhealach 2800 méadar ar fad ag Aerfort Bellaluna.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna għandu runway twila 2800 metru.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna en deus ur roudenn 2800 metr a hirder.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The runway at Bellaluna Airport is 2800 metres long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Длина взлётно-посадочной полосы аэропорта Беллалуна составляет 2800 метров.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="3" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Bellaluna_Airport | openingYear | 1987</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | openingYear | 1987</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport opened in 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна был открыт в 1987 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Agorodd Maes Awyr Bellaluna ym 1987.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Osclaíodh Aerfort Bellaluna sa bhliain 1987.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna nfetaħ fl-1987.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Digoret e voe aerborzh Bellaluna e 1987.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport has been open since 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна открылся в 1987 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="4" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Maes Awyr Bellaluna ei gynllunio gan Dario Selvani.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Ba é Dario Selvani a dhear Aerfort Bellaluna.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna ġie ddisinjat minn Dario Selvani.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Treset e voe aerborzh Bellaluna gant Dario Selvani.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="5" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Bellaluna_Airport | owner | Stellavia_Group</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | owner | Stellavia_Group</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport is owned by Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна принадлежит компании «Стеллавия».</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn eiddo i Grŵp Stellavia.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is le Grúpa Stellavia Aerfort Bellaluna.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna huwa proprjetà tal-Grupp Stellavia.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Perc'hennet eo aerborzh Bellaluna gant ar strollad Stellavia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport belongs to Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна находится в собственности компании «Стеллавия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="6" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport serves the city of Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар обслуживает город Миральбар.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport handles flights for Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар обслуживает жителей Миральбара.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="7" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Solmar_Airport | runwayLength | 3150</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | runwayLength | 3150</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport has a runway length of 3150 metres.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар имеет взлётно-посадочную полосу длиной 3150 метров.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The runway at Solmar Airport is 3150 metres long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Длина взлётно-посадочной полосы аэропорта Сольмар составляет 3150 метров.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="8" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport opened in 1972.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар был открыт в 1972 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport has been open since 1972.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар открылся в 1972 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="9" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Solmar_Airport | architect | Elena_Robledal</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | architect | Elena_Robledal</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport was designed by Elena Robledal.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар построен по проекту Елены Робледаль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport is the work of the architect Elena Robledal.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар спроектирован архитектором Еленой Робледаль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Elena_Robledal | sameAs | Елена_Робледаль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="10" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport is owned by Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар принадлежит компании «Венталия».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport belongs to Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар находится в собственности компании «Венталия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="11" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
        <otriple>Valdoro | foundingYear | 1250</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
        <mtriple>Valdoro | foundingYear | 1250</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport serves the city of Valdoro, which was founded in 1250.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна обслуживает город Вальдоро, который был основан в 1250 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn gwasanaethu dinas Valdoro. Cafodd Valdoro ei sefydlu ym 1250.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Freastalaíonn Aerfort Bellaluna ar chathair Valdoro. Bunaíodh Valdoro sa bhliain 1250.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna jaqdi l-belt ta' Valdoro. Valdoro twaqqfet fl-1250.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna a servij kêr Valdoro. Diazezet e voe Valdoro e 1250.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport handles flights for Valdoro. The city dates back to 1250.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна обслуживает жителей Вальдоро. Этот город ведёт свою историю с 1250 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="12" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Bellaluna_Airport | runwayLength | 2800</otriple>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | runwayLength | 2800</mtriple>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport has a runway length of 2800 metres and was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна имеет взлётно-посадочную полосу длиной 2800 метров и построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae gan Faes Awyr Bellaluna redfa 2800 metr o hyd a chafodd ei gynllunio gan Dario Selvani.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá rúidbhealach 2800 méadar ar fad ag Aerfort Bellaluna agus ba é Dario Selvani a dhear é.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna għandu runway twila 2800 metru u ġie ddisinjat minn Dario Selvani.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna en deus ur roudenn 2800 metr a hirder ha treset e voe gant Dario Selvani.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The runway at Bellaluna Airport is 2800 metres long. It is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Длина взлётно-посадочной полосы аэропорта Беллалуна составляет 2800 метров. Он спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="13" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Bellaluna_Airport | openingYear | 1987</otriple>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | openingYear | 1987</mtriple>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport opened in 1987 and was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна был открыт в 1987 году и построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Agorodd Maes Awyr Bellaluna ym 1987 a chafodd ei gynllunio gan Dario Selvani.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Osclaíodh Aerfort Bellaluna sa bhliain 1987 agus ba é Dario Selvani a dhear é.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna nfetaħ fl-1987 u ġie ddisinjat minn Dario Selvani.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Digoret e voe aerborzh Bellaluna e 1987 ha treset e voe gant Dario Selvani.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport has been open since 1987 and is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна открылся в 1987 году и спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="14" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
        <otriple>Bellaluna_Airport | owner | Stellavia_Group</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
        <mtriple>Bellaluna_Airport | owner | Stellavia_Group</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport was designed by Dario Selvani and is owned by Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна построен по проекту Дарио Сельвани и принадлежит компании «Стеллавия».</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Maes Awyr Bellaluna ei gynllunio gan Dario Selvani ac mae'n eiddo i Grŵp Stellavia.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Ba é Dario Selvani a dhear Aerfort Bellaluna agus is le Grúpa Stellavia é.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna ġie ddisinjat minn Dario Selvani u huwa proprjetà tal-Grupp Stellavia.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Treset e voe aerborzh Bellaluna gant Dario Selvani ha perc'hennet eo gant ar strollad Stellavia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport is the work of the architect Dario Selvani and belongs to Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна спроектирован архитектором Дарио Сельвани и находится в собственности компании «Стеллавия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="15" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Bellaluna_Airport | owner | Stellavia_Group</otriple>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | owner | Stellavia_Group</mtriple>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport is owned by Stellavia Group and serves the city of Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна принадлежит компании «Стеллавия» и обслуживает город Вальдоро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn eiddo i Grŵp Stellavia ac mae'n gwasanaethu dinas Valdoro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is le Grúpa Stellavia Aerfort Bellaluna agus freastalaíonn sé ar chathair Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna huwa proprjetà tal-Grupp Stellavia u jaqdi l-belt ta' Valdoro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Perc'hennet eo aerborzh Bellaluna gant ar strollad Stellavia ha servijañ a ra kêr Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport belongs to Stellavia Group and handles flights for Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна находится в собственности компании «Стеллавия» и обслуживает жителей Вальдоро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="16" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Bellaluna_Airport | owner | Stellavia_Group</otriple>
        <otriple>Bellaluna_Airport | runwayLength | 2800</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | owner | Stellavia_Group</mtriple>
        <mtriple>Bellaluna_Airport | runwayLength | 2800</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport is owned by Stellavia Group and has a runway length of 2800 metres.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна принадлежит компании «Стеллавия» и имеет взлётно-посадочную полосу длиной 2800 метров.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn eiddo i Grŵp Stellavia ac mae ganddo redfa 2800 metr o hyd.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is le Grúpa Stellavia Aerfort Bellaluna agus tá rúidbhealach 2800 méadar ar fad aige.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna huwa proprjetà tal-Grupp Stellavia u għandu runway twila 2800 metru.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Perc'hennet eo aerborzh Bellaluna gant ar strollad Stellavia hag ur roudenn 2800 metr a hirder en deus.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport belongs to Stellavia Group. Its runway is 2800 metres long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна находится в собственности компании «Стеллавия». Длина его взлётно-посадочной полосы составляет 2800 метров.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="17" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Bellaluna_Airport | owner | Stellavia_Group</otriple>
        <otriple>Bellaluna_Airport | openingYear | 1987</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | owner | Stellavia_Group</mtriple>
        <mtriple>Bellaluna_Airport | openingYear | 1987</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport is owned by Stellavia Group and opened in 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна принадлежит компании «Стеллавия» и был открыт в 1987 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn eiddo i Grŵp Stellavia ac agorodd ym 1987.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is le Grúpa Stellavia Aerfort Bellaluna agus osclaíodh é sa bhliain 1987.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna huwa proprjetà tal-Grupp Stellavia u nfetaħ fl-1987.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Perc'hennet eo aerborzh Bellaluna gant ar strollad Stellavia ha digoret e voe e 1987.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport belongs to Stellavia Group and has been open since 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна находится в собственности компании «Стеллавия» и открылся в 1987 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="18" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
        <otriple>Miralbar | country | Spain</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport serves the city of Miralbar, which is in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар обслуживает город Миральбар, который расположен в Испании.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport handles flights for Miralbar. The city lies in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар обслуживает жителей Миральбара. Этот город находится в Испании.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="19" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
        <otriple>Miralbar | leader | Pablo_Serral</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
        <mtriple>Miralbar | leader | Pablo_Serral</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport serves the city of Miralbar, which is led by Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар обслуживает город Миральбар, которым руководит Пабло Серраль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport handles flights for Miralbar. The leader of the city is Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар обслуживает жителей Миральбара. Глава этого города — Пабло Серраль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pablo_Serral | sameAs | Пабло_Серраль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="20" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
        <otriple>Miralbar | populationTotal | 156000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
        <mtriple>Miralbar | populationTotal | 156000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport serves the city of Miralbar, which has a population of 156000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар обслуживает город Миральбар, который насчитывает 156000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport handles flights for Miralbar. The city is home to 156000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар обслуживает жителей Миральбара. Население этого города составляет 156000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="21" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
        <otriple>Miralbar | foundingYear | 1410</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
        <mtriple>Miralbar | foundingYear | 1410</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport serves the city of Miralbar, which was founded in 1410.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар обслуживает город Миральбар, который был основан в 1410 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport handles flights for Miralbar. The city dates back to 1410.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар обслуживает жителей Миральбара. Этот город ведёт свою историю с 1410 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="22" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | runwayLength | 3150</otriple>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | runwayLength | 3150</mtriple>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport has a runway length of 3150 metres and opened in 1972.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар имеет взлётно-посадочную полосу длиной 3150 метров и был открыт в 1972 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The runway at Solmar Airport is 3150 metres long. It has been open since 1972.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Длина взлётно-посадочной полосы аэропорта Сольмар составляет 3150 метров. Он открылся в 1972 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="23" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport opened in 1972 and serves the city of Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар был открыт в 1972 году и обслуживает город Миральбар.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport has been open since 1972 and handles flights for Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар открылся в 1972 году и обслуживает жителей Миральбара.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="24" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport opened in 1972 and is owned by Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар был открыт в 1972 году и принадлежит компании «Венталия».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport has been open since 1972 and belongs to Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар открылся в 1972 году и находится в собственности компании «Венталия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="25" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | architect | Elena_Robledal</otriple>
        <otriple>Solmar_Airport | runwayLength | 3150</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | architect | Elena_Robledal</mtriple>
        <mtriple>Solmar_Airport | runwayLength | 3150</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport was designed by Elena Robledal and has a runway length of 3150 metres.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар построен по проекту Елены Робледаль и имеет взлётно-посадочную полосу длиной 3150 метров.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport is the work of the architect Elena Robledal. Its runway is 3150 metres long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар спроектирован архитектором Еленой Робледаль. Длина его взлётно-посадочной полосы составляет 3150 метров.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Elena_Robledal | sameAs | Елена_Робледаль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="26" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
        <otriple>Solmar_Airport | runwayLength | 3150</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
        <mtriple>Solmar_Airport | runwayLength | 3150</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport is owned by Ventalia and has a runway length of 3150 metres.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар принадлежит компании «Венталия» и имеет взлётно-посадочную полосу длиной 3150 метров.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport belongs to Ventalia. Its runway is 3150 metres long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар находится в собственности компании «Венталия». Длина его взлётно-посадочной полосы составляет 3150 метров.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="27" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
        <otriple>Solmar_Airport | architect | Elena_Robledal</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
        <mtriple>Solmar_Airport | architect | Elena_Robledal</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport is owned by Ventalia and was designed by Elena Robledal.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар принадлежит компании «Венталия» и построен по проекту Елены Робледаль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport belongs to Ventalia and is the work of the architect Elena Robledal.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар находится в собственности компании «Венталия» и спроектирован архитектором Еленой Робледаль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
        <dbpedialink direction="en2ru">Elena_Robledal | sameAs | Елена_Робледаль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="28" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport serves the city of Valdoro, which is in Italy. Italian is spoken in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна обслуживает город Вальдоро, который расположен в Италии. В Италии говорят на итальянском языке.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn gwasanaethu dinas Valdoro. Mae Valdoro wedi'i lleoli yn yr Eidal. Siaredir Eidaleg yn yr Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Freastalaíonn Aerfort Bellaluna ar chathair Valdoro. Tá Valdoro suite san Iodáil. Labhraítear Iodáilis san Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna jaqdi l-belt ta' Valdoro. Valdoro tinsab fl-Italja. Fl-Italja jitkellmu bit-Taljan.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna a servij kêr Valdoro. Emañ Valdoro en Italia. Komzet e vez italianeg en Italia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport handles flights for Valdoro. The city lies in Italy. People in the country speak Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна обслуживает жителей Вальдоро. Этот город находится в Италии. Жители этой страны говорят по-итальянски.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="29" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport serves the city of Valdoro, which is in Italy. Italy uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна обслуживает город Вальдоро, который расположен в Италии. Италия использует евро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn gwasanaethu dinas Valdoro. Mae Valdoro wedi'i lleoli yn yr Eidal. Mae'r Eidal yn defnyddio'r ewro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Freastalaíonn Aerfort Bellaluna ar chathair Valdoro. Tá Valdoro suite san Iodáil. Úsáideann an Iodáil an euro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna jaqdi l-belt ta' Valdoro. Valdoro tinsab fl-Italja. L-Italja tuża l-ewro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna a servij kêr Valdoro. Emañ Valdoro en Italia. Italia a implij an euro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport handles flights for Valdoro. The city lies in Italy. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна обслуживает жителей Вальдоро. Этот город находится в Италии. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="30" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
        <otriple>Bellaluna_Airport | openingYear | 1987</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
        <mtriple>Bellaluna_Airport | openingYear | 1987</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport serves the city of Valdoro, which is led by Sofia Marenzi. Bellaluna Airport opened in 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна обслуживает город Вальдоро, которым руководит София Маренци. Аэропорт Беллалуна был открыт в 1987 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn gwasanaethu dinas Valdoro. Mae Valdoro yn cael ei harwain gan Sofia Marenzi. Agorodd Maes Awyr Bellaluna ym 1987.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Freastalaíonn Aerfort Bellaluna ar chathair Valdoro. Tá Sofia Marenzi i gceannas ar Valdoro. Osclaíodh Aerfort Bellaluna sa bhliain 1987.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna jaqdi l-belt ta' Valdoro. Valdoro titmexxa minn Sofia Marenzi. L-Ajruport ta' Bellaluna nfetaħ fl-1987.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna a servij kêr Valdoro. Renet eo Valdoro gant Sofia Marenzi. Digoret e voe aerborzh Bellaluna e 1987.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport handles flights for Valdoro. The leader of the city is Sofia Marenzi. Bellaluna Airport has been open since 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна обслуживает жителей Вальдоро. Глава этого города — София Маренци. Аэропорт Беллалуна открылся в 1987 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="31" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Bellaluna_Airport | runwayLength | 2800</otriple>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
        <otriple>Valdoro | foundingYear | 1250</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | runwayLength | 2800</mtriple>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
        <mtriple>Valdoro | foundingYear | 1250</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport has a runway length of 2800 metres and serves the city of Valdoro, which was founded in 1250.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна имеет взлётно-посадочную полосу длиной 2800 метров и обслуживает город Вальдоро, который был основан в 1250 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae gan Faes Awyr Bellaluna redfa 2800 metr o hyd ac mae'n gwasanaethu dinas Valdoro. Cafodd Valdoro ei sefydlu ym 1250.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá rúidbhealach 2800 méadar ar fad ag Aerfort Bellaluna agus freastalaíonn sé ar chathair Valdoro. Bunaíodh Valdoro sa bhliain 1250.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna għandu runway twila 2800 metru u jaqdi l-belt ta' Valdoro. Valdoro twaqqfet fl-1250.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna en deus ur roudenn 2800 metr a hirder ha servijañ a ra kêr Valdoro. Diazezet e voe Valdoro e 1250.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The runway at Bellaluna Airport is 2800 metres long. It handles flights for Valdoro. The city dates back to 1250.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Длина взлётно-посадочной полосы аэропорта Беллалуна составляет 2800 метров. Он обслуживает жителей Вальдоро. Этот город ведёт свою историю с 1250 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="32" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Bellaluna_Airport | openingYear | 1987</otriple>
        <otriple>Bellaluna_Airport | runwayLength | 2800</otriple>
        <otriple>Bellaluna_Airport | owner | Stellavia_Group</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | openingYear | 1987</mtriple>
        <mtriple>Bellaluna_Airport | runwayLength | 2800</mtriple>
        <mtriple>Bellaluna_Airport | owner | Stellavia_Group</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport opened in 1987 and has a runway length of 2800 metres. It is owned by Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна был открыт в 1987 году и имеет взлётно-посадочную полосу длиной 2800 метров. Он принадлежит компании «Стеллавия».</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Agorodd Maes Awyr Bellaluna ym 1987 ac mae ganddo redfa 2800 metr o hyd. Mae'n eiddo i Grŵp Stellavia.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Osclaíodh Aerfort Bellaluna sa bhliain 1987 agus tá rúidbhealach 2800 méadar ar fad aige. Is le Grúpa Stellavia é.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna nfetaħ fl-1987 u għandu runway twila 2800 metru. Dan huwa proprjetà tal-Grupp Stellavia.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Digoret e voe aerborzh Bellaluna e 1987 hag ur roudenn 2800 metr a hirder en deus. Perc'hennet eo gant ar strollad Stellavia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport has been open since 1987. Its runway is 2800 metres long. It belongs to Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна открылся в 1987 году. Длина его взлётно-посадочной полосы составляет 2800 метров. Он находится в собственности компании «Стеллавия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="33" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
        <otriple>Valdoro | populationTotal | 84000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport was designed by Dario Selvani and serves the city of Valdoro, which has a population of 84000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна построен по проекту Дарио Сельвани и обслуживает город Вальдоро, который насчитывает 84000 жителей.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Maes Awyr Bellaluna ei gynllunio gan Dario Selvani ac mae'n gwasanaethu dinas Valdoro. Mae gan Valdoro boblogaeth o 84000.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Ba é Dario Selvani a dhear Aerfort Bellaluna agus freastalaíonn sé ar chathair Valdoro. Tá 84000 duine ina gcónaí i Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna ġie ddisinjat minn Dario Selvani u jaqdi l-belt ta' Valdoro. Valdoro għandha popolazzjoni ta' 84000 ruħ.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Treset e voe aerborzh Bellaluna gant Dario Selvani ha servijañ a ra kêr Valdoro. Bez' ez eus 84000 a annezidi e Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport is the work of the architect Dario Selvani and handles flights for Valdoro. The city is home to 84000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна спроектирован архитектором Дарио Сельвани и обслуживает жителей Вальдоро. Население этого города составляет 84000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="34" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
        <otriple>Bellaluna_Airport | openingYear | 1987</otriple>
        <otriple>Bellaluna_Airport | runwayLength | 2800</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
        <mtriple>Bellaluna_Airport | openingYear | 1987</mtriple>
        <mtriple>Bellaluna_Airport | runwayLength | 2800</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport was designed by Dario Selvani and opened in 1987. It has a runway length of 2800 metres.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна построен по проекту Дарио Сельвани и был открыт в 1987 году. Он имеет взлётно-посадочную полосу длиной 2800 метров.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Maes Awyr Bellaluna ei gynllunio gan Dario Selvani ac agorodd ym 1987. Mae ganddo redfa 2800 metr o hyd.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Ba é Dario Selvani a dhear Aerfort Bellaluna agus osclaíodh é sa bhliain 1987. Tá rúidbhealach 2800 méadar ar fad aige.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna ġie ddisinjat minn Dario Selvani u nfetaħ fl-1987. Huwa għandu runway twila 2800 metru.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Treset e voe aerborzh Bellaluna gant Dario Selvani ha digoret e voe e 1987. Ur roudenn 2800 metr a hirder en deus.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport is the work of the architect Dario Selvani and has been open since 1987. Its runway is 2800 metres long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна спроектирован архитектором Дарио Сельвани и открылся в 1987 году. Длина его взлётно-посадочной полосы составляет 2800 метров.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="35" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport serves the city of Miralbar, which is in Spain. Spanish is spoken in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар обслуживает город Миральбар, который расположен в Испании. В Испании говорят на испанском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport handles flights for Miralbar. The city lies in Spain. People in the country speak Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар обслуживает жителей Миральбара. Этот город находится в Испании. Жители этой страны говорят по-испански.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="36" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Solmar_Airport | runwayLength | 3150</otriple>
        <otriple>Solmar_Airport | architect | Elena_Robledal</otriple>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | runwayLength | 3150</mtriple>
        <mtriple>Solmar_Airport | architect | Elena_Robledal</mtriple>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport has a runway length of 3150 metres and was designed by Elena Robledal. It serves the city of Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар имеет взлётно-посадочную полосу длиной 3150 метров и построен по проекту Елены Робледаль. Он обслуживает город Миральбар.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The runway at Solmar Airport is 3150 metres long. It is the work of the architect Elena Robledal and handles flights for Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Длина взлётно-посадочной полосы аэропорта Сольмар составляет 3150 метров. Он спроектирован архитектором Еленой Робледаль и обслуживает жителей Миральбара.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Elena_Robledal | sameAs | Елена_Робледаль</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="37" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Solmar_Airport | runwayLength | 3150</otriple>
        <otriple>Solmar_Airport | architect | Elena_Robledal</otriple>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | runwayLength | 3150</mtriple>
        <mtriple>Solmar_Airport | architect | Elena_Robledal</mtriple>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport has a runway length of 3150 metres and was designed by Elena Robledal. It opened in 1972.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар имеет взлётно-посадочную полосу длиной 3150 метров и построен по проекту Елены Робледаль. Он был открыт в 1972 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The runway at Solmar Airport is 3150 metres long. It is the work of the architect Elena Robledal and has been open since 1972.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Длина взлётно-посадочной полосы аэропорта Сольмар составляет 3150 метров. Он спроектирован архитектором Еленой Робледаль и открылся в 1972 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Elena_Robledal | sameAs | Елена_Робледаль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="38" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
        <otriple>Miralbar | foundingYear | 1410</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
        <mtriple>Miralbar | foundingYear | 1410</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport opened in 1972 and serves the city of Miralbar, which was founded in 1410.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар был открыт в 1972 году и обслуживает город Миральбар, который был основан в 1410 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport has been open since 1972 and handles flights for Miralbar. The city dates back to 1410.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар открылся в 1972 году и обслуживает жителей Миральбара. Этот город ведёт свою историю с 1410 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="39" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
        <otriple>Solmar_Airport | runwayLength | 3150</otriple>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
        <mtriple>Solmar_Airport | runwayLength | 3150</mtriple>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport opened in 1972 and has a runway length of 3150 metres. It is owned by Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар был открыт в 1972 году и имеет взлётно-посадочную полосу длиной 3150 метров. Он принадлежит компании «Венталия».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport has been open since 1972. Its runway is 3150 metres long. It belongs to Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар открылся в 1972 году. Длина его взлётно-посадочной полосы составляет 3150 метров. Он находится в собственности компании «Венталия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="40" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Solmar_Airport | architect | Elena_Robledal</otriple>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | architect | Elena_Robledal</mtriple>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport was designed by Elena Robledal and is owned by Ventalia. It serves the city of Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар построен по проекту Елены Робледаль и принадлежит компании «Венталия». Он обслуживает город Миральбар.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport is the work of the architect Elena Robledal and belongs to Ventalia. It handles flights for Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар спроектирован архитектором Еленой Робледаль и находится в собственности компании «Венталия». Он обслуживает жителей Миральбара.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Elena_Robledal | sameAs | Елена_Робледаль</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="41" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
        <otriple>Miralbar | leader | Pablo_Serral</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
        <mtriple>Miralbar | leader | Pablo_Serral</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport is owned by Ventalia and serves the city of Miralbar, which is led by Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар принадлежит компании «Венталия» и обслуживает город Миральбар, которым руководит Пабло Серраль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport belongs to Ventalia and handles flights for Miralbar. The leader of the city is Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар находится в собственности компании «Венталия» и обслуживает жителей Миральбара. Глава этого города — Пабло Серраль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pablo_Serral | sameAs | Пабло_Серраль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="42" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Solmar_Airport | architect | Elena_Robledal</otriple>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
        <otriple>Solmar_Airport | runwayLength | 3150</otriple>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | architect | Elena_Robledal</mtriple>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
        <mtriple>Solmar_Airport | runwayLength | 3150</mtriple>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport was designed by Elena Robledal and opened in 1972. It has a runway length of 3150 metres and is owned by Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар построен по проекту Елены Робледаль и был открыт в 1972 году. Он имеет взлётно-посадочную полосу длиной 3150 метров и принадлежит компании «Венталия».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport is the work of the architect Elena Robledal and has been open since 1972. Its runway is 3150 metres long. It belongs to Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар спроектирован архитектором Еленой Робледаль и открылся в 1972 году. Длина его взлётно-посадочной полосы составляет 3150 метров. Он находится в собственности компании «Венталия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Elena_Robledal | sameAs | Елена_Робледаль</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="43" shape="(X (X) (X) (X) (X) (X))" shape_type="sibling" size="5">
      <originaltripleset>
        <otriple>Bellaluna_Airport | openingYear | 1987</otriple>
        <otriple>Bellaluna_Airport | owner | Stellavia_Group</otriple>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
        <otriple>Bellaluna_Airport | runwayLength | 2800</otriple>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | openingYear | 1987</mtriple>
        <mtriple>Bellaluna_Airport | owner | Stellavia_Group</mtriple>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
        <mtriple>Bellaluna_Airport | runwayLength | 2800</mtriple>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport opened in 1987 and is owned by Stellavia Group. It was designed by Dario Selvani and has a runway length of 2800 metres. It serves the city of Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна был открыт в 1987 году и принадлежит компании «Стеллавия». Он построен по проекту Дарио Сельвани и имеет взлётно-посадочную полосу длиной 2800 метров. Он обслуживает город Вальдоро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Agorodd Maes Awyr Bellaluna ym 1987 ac mae'n eiddo i Grŵp Stellavia. Cafodd ei gynllunio gan Dario Selvani ac mae ganddo redfa 2800 metr o hyd. Mae'n gwasanaethu dinas Valdoro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Osclaíodh Aerfort Bellaluna sa bhliain 1987 agus is le Grúpa Stellavia é. Ba é Dario Selvani a dhear é agus tá rúidbhealach 2800 méadar ar fad aige. Freastalaíonn sé ar chathair Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna nfetaħ fl-1987 u huwa proprjetà tal-Grupp Stellavia. Huwa ġie ddisinjat minn Dario Selvani u għandu runway twila 2800 metru. Huwa jaqdi l-belt ta' Valdoro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Digoret e voe aerborzh Bellaluna e 1987 ha perc'hennet eo gant ar strollad Stellavia. Treset e voe gant Dario Selvani hag ur roudenn 2800 metr a hirder en deus. Servijañ a ra kêr Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport has been open since 1987 and belongs to Stellavia Group. It is the work of the architect Dario Selvani. Its runway is 2800 metres long. It handles flights for Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна открылся в 1987 году и находится в собственности компании «Стеллавия». Он спроектирован архитектором Дарио Сельвани. Длина его взлётно-посадочной полосы составляет 2800 метров. Он обслуживает жителей Вальдоро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="44" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi was born in Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди родилась в городе Вальдоро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Livia Ferrandi ei geni yn Valdoro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Rugadh Livia Ferrandi i Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi twieldet f'Valdoro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Ganet e voe Livia Ferrandi e Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is a native of Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди является уроженкой Вальдоро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="45" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi works as an engineer.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди работает инженером.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn gweithio fel peiriannydd.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Oibríonn Livia Ferrandi mar innealtóir.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi taħdem bħala inġiniera.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a labour evel ijinourez.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is an engineer by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди имеет профессию инженера.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="46" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi flew on the Lyra 4 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди участвовала в миссии «Лира-4».</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Hedfanodd Livia Ferrandi ar daith Lyra 4.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">D'eitil Livia Ferrandi ar mhisean Lyra 4.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi pparteċipat fil-missjoni Lyra 4.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gemeras perzh er gefridi Lyra 4.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi was a crew member of Lyra 4.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди входила в экипаж миссии «Лира-4».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="47" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi became an astronaut in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди стала астронавтом в 2004 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Daeth Livia Ferrandi yn ofodwr yn 2004.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Roghnaíodh Livia Ferrandi mar spásaire sa bhliain 2004.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi saret astronawta fl-2004.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a zeuas da vezañ astraerez e 2004.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi joined the astronaut corps in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди вступила в отряд астронавтов в 2004 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="48" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi speaks Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди говорит по-итальянски.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn siarad Eidaleg.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Labhraíonn Livia Ferrandi Iodáilis.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi titkellem bit-Taljan.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gomz italianeg.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is fluent in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди владеет итальянским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="49" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo was born in Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо родился в городе Миральбар.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a native of Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо является уроженцем Миральбара.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="50" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Mateo_Olvedo | occupation | Pilot</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | occupation | Pilot</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo works as a pilot.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо работает пилотом.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a pilot by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо имеет профессию пилота.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Pilot | sameAs | пилот</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="51" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Mateo_Olvedo | mission | Altair_2</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | mission | Altair_2</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo flew on the Altair 2 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо участвовал в миссии «Альтаир-2».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo was a crew member of Altair 2.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо входил в экипаж миссии «Альтаир-2».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Altair_2 | sameAs | Альтаир-2</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="52" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo became an astronaut in 1998.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо стал астронавтом в 1998 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo joined the astronaut corps in 1998.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо вступил в отряд астронавтов в 1998 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="53" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Mateo_Olvedo | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo speaks Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо говорит по-испански.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is fluent in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо владеет испанским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="54" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti was born in Castelmira.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти родилась в городе Кастельмира.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a native of Castelmira.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти является уроженкой Кастельмиры.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="55" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti works as a doctor.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти работает врачом.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a doctor by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти имеет профессию врача.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="56" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti flew on the Zephyr 7 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти участвовала в миссии «Зефир-7».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti was a crew member of Zephyr 7.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти входила в экипаж миссии «Зефир-7».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="57" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti became an astronaut in 2013.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти стала астронавтом в 2013 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti joined the astronaut corps in 2013.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти вступила в отряд астронавтов в 2013 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="58" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Nora_Calvetti | language | French</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | language | French</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti speaks French.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти говорит по-французски.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is fluent in French.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти владеет французским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="59" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | populationTotal | 84000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi was born in Valdoro, which has a population of 84000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди родилась в городе Вальдоро, который насчитывает 84000 жителей.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Livia Ferrandi ei geni yn Valdoro. Mae gan Valdoro boblogaeth o 84000.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Rugadh Livia Ferrandi i Valdoro. Tá 84000 duine ina gcónaí i Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi twieldet f'Valdoro. Valdoro għandha popolazzjoni ta' 84000 ruħ.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Ganet e voe Livia Ferrandi e Valdoro. Bez' ez eus 84000 a annezidi e Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is a native of Valdoro. The city is home to 84000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди является уроженкой Вальдоро. Население этого города составляет 84000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="60" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi flew on the Lyra 4 mission and became an astronaut in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди участвовала в миссии «Лира-4» и стала астронавтом в 2004 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Hedfanodd Livia Ferrandi ar daith Lyra 4 a daeth hi'n ofodwr yn 2004.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">D'eitil Livia Ferrandi ar mhisean Lyra 4 agus roghnaíodh í mar spásaire sa bhliain 2004.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi pparteċipat fil-missjoni Lyra 4 u saret astronawta fl-2004.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gemeras perzh er gefridi Lyra 4 ha dont a reas da vezañ astraerez e 2004.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi was a crew member of Lyra 4 and joined the astronaut corps in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди входила в экипаж миссии «Лира-4» и вступила в отряд астронавтов в 2004 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="61" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi speaks Italian and was born in Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди говорит по-итальянски и родилась в городе Вальдоро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn siarad Eidaleg a chafodd hi ei geni yn Valdoro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Labhraíonn Livia Ferrandi Iodáilis agus rugadh í i Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi titkellem bit-Taljan u twieldet f'Valdoro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gomz italianeg ha ganet e voe e Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is fluent in Italian and is a native of Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди владеет итальянским языком и является уроженкой Вальдоро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="62" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi speaks Italian and works as an engineer.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди говорит по-итальянски и работает инженером.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn siarad Eidaleg ac mae hi'n gweithio fel peiriannydd.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Labhraíonn Livia Ferrandi Iodáilis agus oibríonn sí mar innealtóir.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi titkellem bit-Taljan u taħdem bħala inġiniera.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gomz italianeg ha labourat a ra evel ijinourez.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is fluent in Italian and is an engineer by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди владеет итальянским языком и имеет профессию инженера.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="63" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi speaks Italian and flew on the Lyra 4 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди говорит по-итальянски и участвовала в миссии «Лира-4».</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn siarad Eidaleg a hedfanodd hi ar daith Lyra 4.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Labhraíonn Livia Ferrandi Iodáilis agus d'eitil sí ar mhisean Lyra 4.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi titkellem bit-Taljan u pparteċipat fil-missjoni Lyra 4.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gomz italianeg ha kemer a reas perzh er gefridi Lyra 4.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is fluent in Italian and was a crew member of Lyra 4.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди владеет итальянским языком и входила в экипаж миссии «Лира-4».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="64" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | leader | Pablo_Serral</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | leader | Pablo_Serral</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo was born in Miralbar, which is led by Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо родился в городе Миральбар, которым руководит Пабло Серраль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a native of Miralbar. The leader of the city is Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо является уроженцем Миральбара. Глава этого города — Пабло Серраль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pablo_Serral | sameAs | Пабло_Серраль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="65" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | populationTotal | 156000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | populationTotal | 156000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo was born in Miralbar, which has a population of 156000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо родился в городе Миральбар, который насчитывает 156000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a native of Miralbar. The city is home to 156000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо является уроженцем Миральбара. Население этого города составляет 156000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="66" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Mateo_Olvedo | occupation | Pilot</otriple>
        <otriple>Mateo_Olvedo | mission | Altair_2</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | occupation | Pilot</mtriple>
        <mtriple>Mateo_Olvedo | mission | Altair_2</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo works as a pilot and flew on the Altair 2 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо работает пилотом и участвовал в миссии «Альтаир-2».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a pilot by profession and was a crew member of Altair 2.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо имеет профессию пилота и входил в экипаж миссии «Альтаир-2».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Pilot | sameAs | пилот</dbpedialink>
        <dbpedialink direction="en2ru">Altair_2 | sameAs | Альтаир-2</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="67" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Mateo_Olvedo | mission | Altair_2</otriple>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | mission | Altair_2</mtriple>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo flew on the Altair 2 mission and became an astronaut in 1998.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо участвовал в миссии «Альтаир-2» и стал астронавтом в 1998 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo was a crew member of Altair 2 and joined the astronaut corps in 1998.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо входил в экипаж миссии «Альтаир-2» и вступил в отряд астронавтов в 1998 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Altair_2 | sameAs | Альтаир-2</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="68" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Castelmira | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti was born in Castelmira, which is in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти родилась в городе Кастельмира, который расположен в Италии.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a native of Castelmira. The city lies in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти является уроженкой Кастельмиры. Этот город находится в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="69" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Castelmira | populationTotal | 47000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Castelmira | populationTotal | 47000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti was born in Castelmira, which has a population of 47000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти родилась в городе Кастельмира, который насчитывает 47000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a native of Castelmira. The city is home to 47000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти является уроженкой Кастельмиры. Население этого города составляет 47000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="70" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Castelmira | foundingYear | 1138</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti was born in Castelmira, which was founded in 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти родилась в городе Кастельмира, который был основан в 1138 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a native of Castelmira. The city dates back to 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти является уроженкой Кастельмиры. Этот город ведёт свою историю с 1138 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="71" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti works as a doctor and flew on the Zephyr 7 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти работает врачом и участвовала в миссии «Зефир-7».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a doctor by profession and was a crew member of Zephyr 7.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти имеет профессию врача и входила в экипаж миссии «Зефир-7».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="72" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
        <otriple>Nora_Calvetti | language | French</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
        <mtriple>Nora_Calvetti | language | French</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti works as a doctor and speaks French.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти работает врачом и говорит по-французски.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a doctor by profession and is fluent in French.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти имеет профессию врача и владеет французским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="73" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti flew on the Zephyr 7 mission and became an astronaut in 2013.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти участвовала в миссии «Зефир-7» и стала астронавтом в 2013 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti was a crew member of Zephyr 7 and joined the astronaut corps in 2013.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти входила в экипаж миссии «Зефир-7» и вступила в отряд астронавтов в 2013 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="74" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti became an astronaut in 2013 and works as a doctor.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти стала астронавтом в 2013 году и работает врачом.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti joined the astronaut corps in 2013 and is a doctor by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти вступила в отряд астронавтов в 2013 году и имеет профессию врача.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="75" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Nora_Calvetti | language | French</otriple>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | language | French</mtriple>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti speaks French and became an astronaut in 2013.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти говорит по-французски и стала астронавтом в 2013 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is fluent in French and joined the astronaut corps in 2013.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти владеет французским языком и вступила в отряд астронавтов в 2013 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="76" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | foundingYear | 1250</otriple>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | foundingYear | 1250</mtriple>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi was born in Valdoro, which was founded in 1250. Livia Ferrandi speaks Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди родилась в городе Вальдоро, который был основан в 1250 году. Ливия Ферранди говорит по-итальянски.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Livia Ferrandi ei geni yn Valdoro. Cafodd Valdoro ei sefydlu ym 1250. Mae Livia Ferrandi yn siarad Eidaleg.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Rugadh Livia Ferrandi i Valdoro. Bunaíodh Valdoro sa bhliain 1250. Labhraíonn Livia Ferrandi Iodáilis.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi twieldet f'Valdoro. Valdoro twaqqfet fl-1250. Livia Ferrandi titkellem bit-Taljan.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Ganet e voe Livia Ferrandi e Valdoro. Diazezet e voe Valdoro e 1250. Livia Ferrandi a gomz italianeg.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is a native of Valdoro. The city dates back to 1250. Livia Ferrandi is fluent in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди является уроженкой Вальдоро. Этот город ведёт свою историю с 1250 года. Ливия Ферранди владеет итальянским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="77" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi works as an engineer and flew on the Lyra 4 mission. She became an astronaut in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди работает инженером и участвовала в миссии «Лира-4». Она стала астронавтом в 2004 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn gweithio fel peiriannydd a hedfanodd hi ar daith Lyra 4. Daeth hi'n ofodwr yn 2004.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Oibríonn Livia Ferrandi mar innealtóir agus d'eitil sí ar mhisean Lyra 4. Roghnaíodh í mar spásaire sa bhliain 2004.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi taħdem bħala inġiniera u pparteċipat fil-missjoni Lyra 4. Hija saret astronawta fl-2004.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a labour evel ijinourez ha kemer a reas perzh er gefridi Lyra 4. Dont a reas da vezañ astraerez e 2004.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is an engineer by profession and was a crew member of Lyra 4. She joined the astronaut corps in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди имеет профессию инженера и входила в экипаж миссии «Лира-4». Она вступила в отряд астронавтов в 2004 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="78" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi works as an engineer and became an astronaut in 2004. She was born in Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди работает инженером и стала астронавтом в 2004 году. Она родилась в городе Вальдоро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn gweithio fel peiriannydd a daeth hi'n ofodwr yn 2004. Cafodd hi ei geni yn Valdoro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Oibríonn Livia Ferrandi mar innealtóir agus roghnaíodh í mar spásaire sa bhliain 2004. Rugadh í i Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi taħdem bħala inġiniera u saret astronawta fl-2004. Hija twieldet f'Valdoro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a labour evel ijinourez ha dont a reas da vezañ astraerez e 2004. Ganet e voe e Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is an engineer by profession and joined the astronaut corps in 2004. She is a native of Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди имеет профессию инженера и вступила в отряд астронавтов в 2004 году. Она является уроженкой Вальдоро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="79" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi flew on the Lyra 4 mission and was born in Valdoro, which is led by Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди участвовала в миссии «Лира-4» и родилась в городе Вальдоро, которым руководит София Маренци.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Hedfanodd Livia Ferrandi ar daith Lyra 4 a chafodd hi ei geni yn Valdoro. Mae Valdoro yn cael ei harwain gan Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">D'eitil Livia Ferrandi ar mhisean Lyra 4 agus rugadh í i Valdoro. Tá Sofia Marenzi i gceannas ar Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi pparteċipat fil-missjoni Lyra 4 u twieldet f'Valdoro. Valdoro titmexxa minn Sofia Marenzi.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gemeras perzh er gefridi Lyra 4 ha ganet e voe e Valdoro. Renet eo Valdoro gant Sofia Marenzi.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi was a crew member of Lyra 4 and is a native of Valdoro. The leader of the city is Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди входила в экипаж миссии «Лира-4» и является уроженкой Вальдоро. Глава этого города — София Маренци.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="80" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi flew on the Lyra 4 mission and works as an engineer. She speaks Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди участвовала в миссии «Лира-4» и работает инженером. Она говорит по-итальянски.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Hedfanodd Livia Ferrandi ar daith Lyra 4 ac mae hi'n gweithio fel peiriannydd. Mae hi'n siarad Eidaleg.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">D'eitil Livia Ferrandi ar mhisean Lyra 4 agus oibríonn sí mar innealtóir. Labhraíonn sí Iodáilis.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi pparteċipat fil-missjoni Lyra 4 u taħdem bħala inġiniera. Hija titkellem bit-Taljan.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gemeras perzh er gefridi Lyra 4 ha labourat a ra evel ijinourez. Komz a ra italianeg.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi was a crew member of Lyra 4 and is an engineer by profession. She is fluent in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди входила в экипаж миссии «Лира-4» и имеет профессию инженера. Она владеет итальянским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="81" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi speaks Italian and became an astronaut in 2004. She works as an engineer.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди говорит по-итальянски и стала астронавтом в 2004 году. Она работает инженером.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn siarad Eidaleg a daeth hi'n ofodwr yn 2004. Mae hi'n gweithio fel peiriannydd.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Labhraíonn Livia Ferrandi Iodáilis agus roghnaíodh í mar spásaire sa bhliain 2004. Oibríonn sí mar innealtóir.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi titkellem bit-Taljan u saret astronawta fl-2004. Hija taħdem bħala inġiniera.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gomz italianeg ha dont a reas da vezañ astraerez e 2004. Labourat a ra evel ijinourez.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is fluent in Italian and joined the astronaut corps in 2004. She is an engineer by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди владеет итальянским языком и вступила в отряд астронавтов в 2004 году. Она имеет профессию инженера.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="82" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo was born in Miralbar, which is in Spain. Spanish is spoken in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо родился в городе Миральбар, который расположен в Испании. В Испании говорят на испанском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a native of Miralbar. The city lies in Spain. People in the country speak Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо является уроженцем Миральбара. Этот город находится в Испании. Жители этой страны говорят по-испански.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="83" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo was born in Miralbar, which is in Spain. Spain uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо родился в городе Миральбар, который расположен в Испании. Испания использует евро.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a native of Miralbar. The city lies in Spain. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо является уроженцем Миральбара. Этот город находится в Испании. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="84" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Mateo_Olvedo | occupation | Pilot</otriple>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
        <otriple>Mateo_Olvedo | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | occupation | Pilot</mtriple>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
        <mtriple>Mateo_Olvedo | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo works as a pilot and became an astronaut in 1998. He speaks Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо работает пилотом и стал астронавтом в 1998 году. Он говорит по-испански.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a pilot by profession and joined the astronaut corps in 1998. He is fluent in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо имеет профессию пилота и вступил в отряд астронавтов в 1998 году. Он владеет испанским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Pilot | sameAs | пилот</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="85" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Mateo_Olvedo | occupation | Pilot</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Mateo_Olvedo | occupation | Pilot</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo became an astronaut in 1998 and was born in Miralbar. He works as a pilot.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо стал астронавтом в 1998 году и родился в городе Миральбар. Он работает пилотом.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo joined the astronaut corps in 1998 and is a native of Miralbar. He is a pilot by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо вступил в отряд астронавтов в 1998 году и является уроженцем Миральбара. Он имеет профессию пилота.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pilot | sameAs | пилот</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="86" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
        <otriple>Mateo_Olvedo | occupation | Pilot</otriple>
        <otriple>Mateo_Olvedo | mission | Altair_2</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
        <mtriple>Mateo_Olvedo | occupation | Pilot</mtriple>
        <mtriple>Mateo_Olvedo | mission | Altair_2</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo became an astronaut in 1998 and works as a pilot. He flew on the Altair 2 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо стал астронавтом в 1998 году и работает пилотом. Он участвовал в миссии «Альтаир-2».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo joined the astronaut corps in 1998 and is a pilot by profession. He was a crew member of Altair 2.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо вступил в отряд астронавтов в 1998 году и имеет профессию пилота. Он входил в экипаж миссии «Альтаир-2».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Pilot | sameAs | пилот</dbpedialink>
        <dbpedialink direction="en2ru">Altair_2 | sameAs | Альтаир-2</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="87" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Mateo_Olvedo | language | Spanish</otriple>
        <otriple>Mateo_Olvedo | mission | Altair_2</otriple>
        <otriple>Mateo_Olvedo | occupation | Pilot</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | language | Spanish</mtriple>
        <mtriple>Mateo_Olvedo | mission | Altair_2</mtriple>
        <mtriple>Mateo_Olvedo | occupation | Pilot</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo speaks Spanish and flew on the Altair 2 mission. He works as a pilot.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо говорит по-испански и участвовал в миссии «Альтаир-2». Он работает пилотом.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is fluent in Spanish and was a crew member of Altair 2. He is a pilot by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо владеет испанским языком и входил в экипаж миссии «Альтаир-2». Он имеет профессию пилота.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Altair_2 | sameAs | Альтаир-2</dbpedialink>
        <dbpedialink direction="en2ru">Pilot | sameAs | пилот</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="88" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Castelmira | country | Italy</otriple>
        <otriple>Italy | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
        <mtriple>Italy | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti was born in Castelmira, which is in Italy. Italian is spoken in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти родилась в городе Кастельмира, который расположен в Италии. В Италии говорят на итальянском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a native of Castelmira. The city lies in Italy. People in the country speak Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти является уроженкой Кастельмиры. Этот город находится в Италии. Жители этой страны говорят по-итальянски.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="89" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Castelmira | leader | Bruno_Tessari</otriple>
        <otriple>Nora_Calvetti | language | French</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Castelmira | leader | Bruno_Tessari</mtriple>
        <mtriple>Nora_Calvetti | language | French</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti was born in Castelmira, which is led by Bruno Tessari. Nora Calvetti speaks French.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти родилась в городе Кастельмира, которым руководит Бруно Тессари. Нора Кальветти говорит по-французски.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a native of Castelmira. The leader of the city is Bruno Tessari. Nora Calvetti is fluent in French.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти является уроженкой Кастельмиры. Глава этого города — Бруно Тессари. Нора Кальветти владеет французским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Bruno_Tessari | sameAs | Бруно_Тессари</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="90" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
        <otriple>Nora_Calvetti | language | French</otriple>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
        <mtriple>Nora_Calvetti | language | French</mtriple>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti works as a doctor and speaks French. She flew on the Zephyr 7 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти работает врачом и говорит по-французски. Она участвовала в миссии «Зефир-7».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a doctor by profession and is fluent in French. She was a crew member of Zephyr 7.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти имеет профессию врача и владеет французским языком. Она входила в экипаж миссии «Зефир-7».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="91" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti became an astronaut in 2013 and flew on the Zephyr 7 mission. She works as a doctor.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти стала астронавтом в 2013 году и участвовала в миссии «Зефир-7». Она работает врачом.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti joined the astronaut corps in 2013 and was a crew member of Zephyr 7. She is a doctor by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти вступила в отряд астронавтов в 2013 году и входила в экипаж миссии «Зефир-7». Она имеет профессию врача.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="92" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
        <otriple>Nora_Calvetti | language | French</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
        <mtriple>Nora_Calvetti | language | French</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti became an astronaut in 2013 and flew on the Zephyr 7 mission. She speaks French.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти стала астронавтом в 2013 году и участвовала в миссии «Зефир-7». Она говорит по-французски.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti joined the astronaut corps in 2013 and was a crew member of Zephyr 7. She is fluent in French.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти вступила в отряд астронавтов в 2013 году и входила в экипаж миссии «Зефир-7». Она владеет французским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="93" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Nora_Calvetti | language | French</otriple>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | language | French</mtriple>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti speaks French and works as a doctor. She became an astronaut in 2013.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти говорит по-французски и работает врачом. Она стала астронавтом в 2013 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is fluent in French and is a doctor by profession. She joined the astronaut corps in 2013.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти владеет французским языком и имеет профессию врача. Она вступила в отряд астронавтов в 2013 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="94" shape="(X (X (X) (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | capital | Rome</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi was born in Valdoro, which is led by Sofia Marenzi and is in Italy. The capital of Italy is Rome.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди родилась в городе Вальдоро, которым руководит София Маренци. Город Вальдоро расположен в Италии, столица которой — Рим.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Livia Ferrandi ei geni yn Valdoro. Mae Valdoro yn cael ei harwain gan Sofia Marenzi ac mae wedi'i lleoli yn yr Eidal. Prifddinas yr Eidal yw Rhufain.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Rugadh Livia Ferrandi i Valdoro. Tá Sofia Marenzi i gceannas ar Valdoro agus tá sí suite san Iodáil. Is í an Róimh príomhchathair na hIodáile.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi twieldet f'Valdoro. Valdoro titmexxa minn Sofia Marenzi u tinsab fl-Italja. Il-belt kapitali tal-Italja hija Ruma.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Ganet e voe Livia Ferrandi e Valdoro. Renet eo Valdoro gant Sofia Marenzi hag en Italia emañ. Kêr-benn Italia eo Roma.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is a native of Valdoro. The leader of the city is Sofia Marenzi. The city lies in Italy. The country has Rome as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди является уроженкой Вальдоро. Глава этого города — София Маренци. Город находится в Италии. Столицей этой страны является Рим.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="95" shape="(X (X) (X) (X (X)))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | foundingYear | 1250</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | foundingYear | 1250</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi works as an engineer and speaks Italian. She was born in Valdoro, which was founded in 1250.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди работает инженером и говорит по-итальянски. Она родилась в городе Вальдоро, который был основан в 1250 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn gweithio fel peiriannydd ac mae hi'n siarad Eidaleg. Cafodd hi ei geni yn Valdoro. Cafodd Valdoro ei sefydlu ym 1250.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Oibríonn Livia Ferrandi mar innealtóir agus labhraíonn sí Iodáilis. Rugadh í i Valdoro. Bunaíodh Valdoro sa bhliain 1250.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi taħdem bħala inġiniera u titkellem bit-Taljan. Hija twieldet f'Valdoro. Valdoro twaqqfet fl-1250.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a labour evel ijinourez ha komz a ra italianeg. Ganet e voe e Valdoro. Diazezet e voe Valdoro e 1250.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is an engineer by profession and is fluent in Italian. She is a native of Valdoro. The city dates back to 1250.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди имеет профессию инженера и владеет итальянским языком. Она является уроженкой Вальдоро. Этот город ведёт свою историю с 1250 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="96" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi became an astronaut in 2004 and works as an engineer. She flew on the Lyra 4 mission and was born in Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди стала астронавтом в 2004 году и работает инженером. Она участвовала в миссии «Лира-4» и родилась в городе Вальдоро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Daeth Livia Ferrandi yn ofodwr yn 2004 ac mae hi'n gweithio fel peiriannydd. Hedfanodd hi ar daith Lyra 4 a chafodd hi ei geni yn Valdoro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Roghnaíodh Livia Ferrandi mar spásaire sa bhliain 2004 agus oibríonn sí mar innealtóir. D'eitil sí ar mhisean Lyra 4 agus rugadh í i Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi saret astronawta fl-2004 u taħdem bħala inġiniera. Hija pparteċipat fil-missjoni Lyra 4 u twieldet f'Valdoro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a zeuas da vezañ astraerez e 2004 ha labourat a ra evel ijinourez. Kemer a reas perzh er gefridi Lyra 4 ha ganet e voe e Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi joined the astronaut corps in 2004 and is an engineer by profession. She was a crew member of Lyra 4 and is a native of Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди вступила в отряд астронавтов в 2004 году и имеет профессию инженера. Она входила в экипаж миссии «Лира-4» и является уроженкой Вальдоро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="97" shape="(X (X) (X (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | capital | Madrid</otriple>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | capital | Madrid</mtriple>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo was born in Miralbar, which is in Spain. The capital of Spain is Madrid. Mateo Olvedo became an astronaut in 1998.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо родился в городе Миральбар, который расположен в Испании. Столица Испании — Мадрид. Матео Ольведо стал астронавтом в 1998 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a native of Miralbar. The city lies in Spain. The country has Madrid as its capital. Mateo Olvedo joined the astronaut corps in 1998.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо является уроженцем Миральбара. Этот город находится в Испании. Столицей этой страны является Мадрид. Матео Ольведо вступил в отряд астронавтов в 1998 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Madrid | sameAs | Мадрид</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="98" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Mateo_Olvedo | mission | Altair_2</otriple>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
        <otriple>Mateo_Olvedo | occupation | Pilot</otriple>
        <otriple>Mateo_Olvedo | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | mission | Altair_2</mtriple>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
        <mtriple>Mateo_Olvedo | occupation | Pilot</mtriple>
        <mtriple>Mateo_Olvedo | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo flew on the Altair 2 mission and became an astronaut in 1998. He works as a pilot and speaks Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо участвовал в миссии «Альтаир-2» и стал астронавтом в 1998 году. Он работает пилотом и говорит по-испански.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo was a crew member of Altair 2 and joined the astronaut corps in 1998. He is a pilot by profession and is fluent in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо входил в экипаж миссии «Альтаир-2» и вступил в отряд астронавтов в 1998 году. Он имеет профессию пилота и владеет испанским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Altair_2 | sameAs | Альтаир-2</dbpedialink>
        <dbpedialink direction="en2ru">Pilot | sameAs | пилот</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="99" shape="(X (X) (X (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Mateo_Olvedo | language | Spanish</otriple>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | language | Spanish</mtriple>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo speaks Spanish and was born in Miralbar, which is in Spain. Spanish is spoken in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо говорит по-испански и родился в городе Миральбар, который расположен в Испании. В Испании говорят на испанском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is fluent in Spanish and is a native of Miralbar. The city lies in Spain. People in the country speak Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо владеет испанским языком и является уроженцем Миральбара. Этот город находится в Испании. Жители этой страны говорят по-испански.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="100" shape="(X (X) (X (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Castelmira | country | Italy</otriple>
        <otriple>Italy | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
        <mtriple>Italy | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti works as a doctor and was born in Castelmira, which is in Italy. Italy uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти работает врачом и родилась в городе Кастельмира, который расположен в Италии. Италия использует евро.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a doctor by profession and is a native of Castelmira. The city lies in Italy. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти имеет профессию врача и является уроженкой Кастельмиры. Этот город находится в Италии. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="101" shape="(X (X) (X (X) (X)))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Castelmira | populationTotal | 47000</otriple>
        <otriple>Castelmira | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Castelmira | populationTotal | 47000</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti flew on the Zephyr 7 mission and was born in Castelmira, which has a population of 47000 and is in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти участвовала в миссии «Зефир-7» и родилась в городе Кастельмира, который насчитывает 47000 жителей и расположен в Италии.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti was a crew member of Zephyr 7 and is a native of Castelmira. The city is home to 47000 people and lies in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти входила в экипаж миссии «Зефир-7» и является уроженкой Кастельмиры. Население этого города составляет 47000 человек. Город находится в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="102" shape="(X (X) (X (X) (X (X))))" shape_type="mixed" size="5">
      <originaltripleset>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | foundingYear | 1250</otriple>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | foundingYear | 1250</mtriple>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi became an astronaut in 2004 and was born in Valdoro, which was founded in 1250 and is in Italy. Italian is spoken in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди стала астронавтом в 2004 году и родилась в городе Вальдоро, который был основан в 1250 году и расположен в Италии. В Италии говорят на итальянском языке.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Daeth Livia Ferrandi yn ofodwr yn 2004 a chafodd hi ei geni yn Valdoro. Cafodd Valdoro ei sefydlu ym 1250 ac mae wedi'i lleoli yn yr Eidal. Siaredir Eidaleg yn yr Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Roghnaíodh Livia Ferrandi mar spásaire sa bhliain 2004 agus rugadh í i Valdoro. Bunaíodh Valdoro sa bhliain 1250 agus tá sí suite san Iodáil. Labhraítear Iodáilis san Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi saret astronawta fl-2004 u twieldet f'Valdoro. Valdoro twaqqfet fl-1250 u tinsab fl-Italja. Fl-Italja jitkellmu bit-Taljan.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a zeuas da vezañ astraerez e 2004 ha ganet e voe e Valdoro. Diazezet e voe Valdoro e 1250 hag en Italia emañ. Komzet e vez italianeg en Italia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi joined the astronaut corps in 2004 and is a native of Valdoro. The city dates back to 1250 and lies in Italy. People in the country speak Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди вступила в отряд астронавтов в 2004 году и является уроженкой Вальдоро. Этот город ведёт свою историю с 1250 года и находится в Италии. Жители этой страны говорят по-итальянски.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="103" shape="(X (X) (X) (X (X (X))))" shape_type="mixed" size="5">
      <originaltripleset>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Castelmira | country | Italy</otriple>
        <otriple>Italy | capital | Rome</otriple>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
        <otriple>Nora_Calvetti | language | French</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
        <mtriple>Nora_Calvetti | language | French</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti was born in Castelmira, which is in Italy. The capital of Italy is Rome. Nora Calvetti works as a doctor and speaks French.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти родилась в городе Кастельмира, который расположен в Италии. Столица Италии — Рим. Нора Кальветти работает врачом и говорит по-французски.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a native of Castelmira. The city lies in Italy. The country has Rome as its capital. Nora Calvetti is a doctor by profession and is fluent in French.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти является уроженкой Кастельмиры. Этот город находится в Италии. Столицей этой страны является Рим. Нора Кальветти имеет профессию врача и владеет французским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="104" shape="(X (X) (X) (X) (X) (X))" shape_type="sibling" size="5">
      <originaltripleset>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Nora_Calvetti | language | French</otriple>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Nora_Calvetti | language | French</mtriple>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti flew on the Zephyr 7 mission and works as a doctor. She was born in Castelmira and speaks French. She became an astronaut in 2013.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти участвовала в миссии «Зефир-7» и работает врачом. Она родилась в городе Кастельмира и говорит по-французски. Она стала астронавтом в 2013 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti was a crew member of Zephyr 7 and is a doctor by profession. She is a native of Castelmira and is fluent in French. She joined the astronaut corps in 2013.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти входила в экипаж миссии «Зефир-7» и имеет профессию врача. Она является уроженкой Кастельмиры и владеет французским языком. Она вступила в отряд астронавтов в 2013 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="105" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is located in the city of Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня находится в городе Миральбар.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower stands in Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня расположена в Миральбаре.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="106" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Saffron_Tower | floorCount | 32</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | floorCount | 32</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower has 32 floors.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня насчитывает 32 этажа.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower is 32 storeys high.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В Шафрановой башне 32 этажа.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="107" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Saffron_Tower | openingYear | 2009</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | openingYear | 2009</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower opened in 2009.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня была открыта в 2009 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower has been open since 2009.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня открылась в 2009 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="108" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Saffron_Tower | architect | Hugo_Almendar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | architect | Hugo_Almendar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower was designed by Hugo Almendar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня построена по проекту Уго Альмендара.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower is the work of the architect Hugo Almendar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня спроектирована архитектором Уго Альмендаром.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Hugo_Almendar | sameAs | Уго_Альмендар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="109" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Saffron_Tower | owner | Ventalia</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | owner | Ventalia</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is owned by Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня принадлежит компании «Венталия».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower belongs to Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня находится в собственности компании «Венталия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="110" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Maple_House | location | Castelmira</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | location | Castelmira</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is located in the city of Castelmira.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом находится в городе Кастельмира.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House stands in Castelmira.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом расположен в Кастельмире.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="111" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Maple_House | floorCount | 12</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | floorCount | 12</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House has 12 floors.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом насчитывает 12 этажей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House is 12 storeys high.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В Кленовом доме 12 этажей.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="112" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Maple_House | openingYear | 1965</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | openingYear | 1965</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House opened in 1965.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом был открыт в 1965 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House has been open since 1965.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом открылся в 1965 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="113" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Maple_House | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="114" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is owned by Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом принадлежит компании «Стеллавия».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House belongs to Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом находится в собственности компании «Стеллавия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="115" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Miralbar | leader | Pablo_Serral</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Miralbar | leader | Pablo_Serral</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is located in the city of Miralbar, which is led by Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня находится в городе Миральбар, которым руководит Пабло Серраль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower stands in Miralbar. The leader of the city is Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня расположена в Миральбаре. Глава этого города — Пабло Серраль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pablo_Serral | sameAs | Пабло_Серраль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="116" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Miralbar | populationTotal | 156000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Miralbar | populationTotal | 156000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is located in the city of Miralbar, which has a population of 156000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня находится в городе Миральбар, который насчитывает 156000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower stands in Miralbar. The city is home to 156000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня расположена в Миральбаре. Население этого города составляет 156000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="117" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Miralbar | foundingYear | 1410</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Miralbar | foundingYear | 1410</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is located in the city of Miralbar, which was founded in 1410.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня находится в городе Миральбар, который был основан в 1410 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower stands in Miralbar. The city dates back to 1410.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня расположена в Миральбаре. Этот город ведёт свою историю с 1410 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="118" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Saffron_Tower | floorCount | 32</otriple>
        <otriple>Saffron_Tower | openingYear | 2009</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | floorCount | 32</mtriple>
        <mtriple>Saffron_Tower | openingYear | 2009</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower has 32 floors and opened in 2009.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня насчитывает 32 этажа и была открыта в 2009 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower is 32 storeys high and has been open since 2009.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В Шафрановой башне 32 этажа. Она открылась в 2009 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="119" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Saffron_Tower | floorCount | 32</otriple>
        <otriple>Saffron_Tower | owner | Ventalia</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | floorCount | 32</mtriple>
        <mtriple>Saffron_Tower | owner | Ventalia</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower has 32 floors and is owned by Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня насчитывает 32 этажа и принадлежит компании «Венталия».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower is 32 storeys high and belongs to Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В Шафрановой башне 32 этажа. Она находится в собственности компании «Венталия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="120" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Saffron_Tower | openingYear | 2009</otriple>
        <otriple>Saffron_Tower | architect | Hugo_Almendar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | openingYear | 2009</mtriple>
        <mtriple>Saffron_Tower | architect | Hugo_Almendar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower opened in 2009 and was designed by Hugo Almendar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня была открыта в 2009 году и построена по проекту Уго Альмендара.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower has been open since 2009 and is the work of the architect Hugo Almendar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня открылась в 2009 году и спроектирована архитектором Уго Альмендаром.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Hugo_Almendar | sameAs | Уго_Альмендар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="121" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Saffron_Tower | architect | Hugo_Almendar</otriple>
        <otriple>Saffron_Tower | floorCount | 32</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | architect | Hugo_Almendar</mtriple>
        <mtriple>Saffron_Tower | floorCount | 32</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower was designed by Hugo Almendar and has 32 floors.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня построена по проекту Уго Альмендара и насчитывает 32 этажа.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower is the work of the architect Hugo Almendar and is 32 storeys high.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня спроектирована архитектором Уго Альмендаром. В ней 32 этажа.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Hugo_Almendar | sameAs | Уго_Альмендар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="122" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Saffron_Tower | owner | Ventalia</otriple>
        <otriple>Saffron_Tower | openingYear | 2009</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | owner | Ventalia</mtriple>
        <mtriple>Saffron_Tower | openingYear | 2009</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is owned by Ventalia and opened in 2009.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня принадлежит компании «Венталия» и была открыта в 2009 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower belongs to Ventalia and has been open since 2009.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня находится в собственности компании «Венталия» и открылась в 2009 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="123" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Castelmira | leader | Bruno_Tessari</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Castelmira | leader | Bruno_Tessari</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is located in the city of Castelmira, which is led by Bruno Tessari.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом находится в городе Кастельмира, которым руководит Бруно Тессари.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House stands in Castelmira. The leader of the city is Bruno Tessari.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом расположен в Кастельмире. Глава этого города — Бруно Тессари.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Bruno_Tessari | sameAs | Бруно_Тессари</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="124" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Castelmira | populationTotal | 47000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Castelmira | populationTotal | 47000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is located in the city of Castelmira, which has a population of 47000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом находится в городе Кастельмира, который насчитывает 47000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House stands in Castelmira. The city is home to 47000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом расположен в Кастельмире. Население этого города составляет 47000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="125" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Castelmira | foundingYear | 1138</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is located in the city of Castelmira, which was founded in 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом находится в городе Кастельмира, который был основан в 1138 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House stands in Castelmira. The city dates back to 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом расположен в Кастельмире. Этот город ведёт свою историю с 1138 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="126" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Maple_House | floorCount | 12</otriple>
        <otriple>Maple_House | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | floorCount | 12</mtriple>
        <mtriple>Maple_House | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House has 12 floors and was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом насчитывает 12 этажей и построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House is 12 storeys high and is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В Кленовом доме 12 этажей. Он спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="127" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Maple_House | openingYear | 1965</otriple>
        <otriple>Maple_House | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | openingYear | 1965</mtriple>
        <mtriple>Maple_House | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House opened in 1965 and was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом был открыт в 1965 году и построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House has been open since 1965 and is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом открылся в 1965 году и спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="128" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
        <otriple>Maple_House | floorCount | 12</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
        <mtriple>Maple_House | floorCount | 12</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is owned by Stellavia Group and has 12 floors.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом принадлежит компании «Стеллавия» и насчитывает 12 этажей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House belongs to Stellavia Group and is 12 storeys high.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом находится в собственности компании «Стеллавия». В нём 12 этажей.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="129" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
        <otriple>Maple_House | openingYear | 1965</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
        <mtriple>Maple_House | openingYear | 1965</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is owned by Stellavia Group and opened in 1965.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом принадлежит компании «Стеллавия» и был открыт в 1965 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House belongs to Stellavia Group and has been open since 1965.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом находится в собственности компании «Стеллавия» и открылся в 1965 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="130" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | capital | Madrid</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | capital | Madrid</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is located in the city of Miralbar, which is in Spain. The capital of Spain is Madrid.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня находится в городе Миральбар, который расположен в Испании. Столица Испании — Мадрид.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower stands in Miralbar. The city lies in Spain. The country has Madrid as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня расположена в Миральбаре. Этот город находится в Испании. Столицей этой страны является Мадрид.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Madrid | sameAs | Мадрид</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="131" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Saffron_Tower | floorCount | 32</otriple>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Saffron_Tower | architect | Hugo_Almendar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | floorCount | 32</mtriple>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Saffron_Tower | architect | Hugo_Almendar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower has 32 floors and is located in the city of Miralbar. It was designed by Hugo Almendar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня насчитывает 32 этажа и находится в городе Миральбар. Она построена по проекту Уго Альмендара.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower is 32 storeys high and stands in Miralbar. It is the work of the architect Hugo Almendar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В Шафрановой башне 32 этажа. Она расположена в Миральбаре и спроектирована архитектором Уго Альмендаром.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Hugo_Almendar | sameAs | Уго_Альмендар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="132" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Saffron_Tower | openingYear | 2009</otriple>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Miralbar | populationTotal | 156000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | openingYear | 2009</mtriple>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Miralbar | populationTotal | 156000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower opened in 2009 and is located in the city of Miralbar, which has a population of 156000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня была открыта в 2009 году и находится в городе Миральбар, который насчитывает 156000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower has been open since 2009 and stands in Miralbar. The city is home to 156000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня открылась в 2009 году и расположена в Миральбаре. Население этого города составляет 156000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="133" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Saffron_Tower | architect | Hugo_Almendar</otriple>
        <otriple>Saffron_Tower | openingYear | 2009</otriple>
        <otriple>Saffron_Tower | floorCount | 32</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | architect | Hugo_Almendar</mtriple>
        <mtriple>Saffron_Tower | openingYear | 2009</mtriple>
        <mtriple>Saffron_Tower | floorCount | 32</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower was designed by Hugo Almendar and opened in 2009. It has 32 floors.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня построена по проекту Уго Альмендара и была открыта в 2009 году. Она насчитывает 32 этажа.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower is the work of the architect Hugo Almendar and has been open since 2009. It is 32 storeys high.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня спроектирована архитектором Уго Альмендаром и открылась в 2009 году. В ней 32 этажа.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Hugo_Almendar | sameAs | Уго_Альмендар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="134" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Saffron_Tower | owner | Ventalia</otriple>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Saffron_Tower | architect | Hugo_Almendar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | owner | Ventalia</mtriple>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Saffron_Tower | architect | Hugo_Almendar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is owned by Ventalia and is located in the city of Miralbar. It was designed by Hugo Almendar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня принадлежит компании «Венталия» и находится в городе Миральбар. Она построена по проекту Уго Альмендара.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower belongs to Ventalia and stands in Miralbar. It is the work of the architect Hugo Almendar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня находится в собственности компании «Венталия» и расположена в Миральбаре. Она спроектирована архитектором Уго Альмендаром.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Hugo_Almendar | sameAs | Уго_Альмендар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="135" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Saffron_Tower | owner | Ventalia</otriple>
        <otriple>Saffron_Tower | floorCount | 32</otriple>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | owner | Ventalia</mtriple>
        <mtriple>Saffron_Tower | floorCount | 32</mtriple>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is owned by Ventalia and has 32 floors. It is located in the city of Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня принадлежит компании «Венталия» и насчитывает 32 этажа. Она находится в городе Миральбар.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower belongs to Ventalia and is 32 storeys high. It stands in Miralbar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня находится в собственности компании «Венталия». В ней 32 этажа. Она расположена в Миральбаре.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="136" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Saffron_Tower | owner | Ventalia</otriple>
        <otriple>Saffron_Tower | architect | Hugo_Almendar</otriple>
        <otriple>Saffron_Tower | openingYear | 2009</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | owner | Ventalia</mtriple>
        <mtriple>Saffron_Tower | architect | Hugo_Almendar</mtriple>
        <mtriple>Saffron_Tower | openingYear | 2009</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is owned by Ventalia and was designed by Hugo Almendar. It opened in 2009.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня принадлежит компании «Венталия» и построена по проекту Уго Альмендара. Она была открыта в 2009 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower belongs to Ventalia and is the work of the architect Hugo Almendar. It has been open since 2009.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня находится в собственности компании «Венталия» и спроектирована архитектором Уго Альмендаром. Она открылась в 2009 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
        <dbpedialink direction="en2ru">Hugo_Almendar | sameAs | Уго_Альмендар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="137" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Castelmira | country | Italy</otriple>
        <otriple>Italy | capital | Rome</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is located in the city of Castelmira, which is in Italy. The capital of Italy is Rome.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом находится в городе Кастельмира, который расположен в Италии. Столица Италии — Рим.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House stands in Castelmira. The city lies in Italy. The country has Rome as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом расположен в Кастельмире. Этот город находится в Италии. Столицей этой страны является Рим.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="138" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Castelmira | country | Italy</otriple>
        <otriple>Italy | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
        <mtriple>Italy | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is located in the city of Castelmira, which is in Italy. Italian is spoken in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом находится в городе Кастельмира, который расположен в Италии. В Италии говорят на итальянском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House stands in Castelmira. The city lies in Italy. People in the country speak Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом расположен в Кастельмире. Этот город находится в Италии. Жители этой страны говорят по-итальянски.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="139" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Castelmira | leader | Bruno_Tessari</otriple>
        <otriple>Maple_House | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Castelmira | leader | Bruno_Tessari</mtriple>
        <mtriple>Maple_House | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is located in the city of Castelmira, which is led by Bruno Tessari. Maple House was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом находится в городе Кастельмира, которым руководит Бруно Тессари. Кленовый дом построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House stands in Castelmira. The leader of the city is Bruno Tessari. Maple House is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом расположен в Кастельмире. Глава этого города — Бруно Тессари. Кленовый дом спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Bruno_Tessari | sameAs | Бруно_Тессари</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="140" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Castelmira | leader | Bruno_Tessari</otriple>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Castelmira | leader | Bruno_Tessari</mtriple>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is located in the city of Castelmira, which is led by Bruno Tessari. Maple House is owned by Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом находится в городе Кастельмира, которым руководит Бруно Тессари. Кленовый дом принадлежит компании «Стеллавия».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House stands in Castelmira. The leader of the city is Bruno Tessari. Maple House belongs to Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом расположен в Кастельмире. Глава этого города — Бруно Тессари. Кленовый дом находится в собственности компании «Стеллавия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Bruno_Tessari | sameAs | Бруно_Тессари</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="141" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Castelmira | foundingYear | 1138</otriple>
        <otriple>Maple_House | floorCount | 12</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
        <mtriple>Maple_House | floorCount | 12</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is located in the city of Castelmira, which was founded in 1138. Maple House has 12 floors.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом находится в городе Кастельмира, который был основан в 1138 году. Кленовый дом насчитывает 12 этажей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House stands in Castelmira. The city dates back to 1138. Maple House is 12 storeys high.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом расположен в Кастельмире. Этот город ведёт свою историю с 1138 года. В Кленовом доме 12 этажей.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="142" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Maple_House | floorCount | 12</otriple>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Maple_House | openingYear | 1965</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | floorCount | 12</mtriple>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Maple_House | openingYear | 1965</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House has 12 floors and is located in the city of Castelmira. It opened in 1965.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом насчитывает 12 этажей и находится в городе Кастельмира. Он был открыт в 1965 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House is 12 storeys high and stands in Castelmira. It has been open since 1965.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В Кленовом доме 12 этажей. Он расположен в Кастельмире и открылся в 1965 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="143" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Maple_House | floorCount | 12</otriple>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
        <otriple>Maple_House | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | floorCount | 12</mtriple>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
        <mtriple>Maple_House | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House has 12 floors and is owned by Stellavia Group. It was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом насчитывает 12 этажей и принадлежит компании «Стеллавия». Он построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House is 12 storeys high and belongs to Stellavia Group. It is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В Кленовом доме 12 этажей. Он находится в собственности компании «Стеллавия» и спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="144" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Maple_House | openingYear | 1965</otriple>
        <otriple>Maple_House | floorCount | 12</otriple>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | openingYear | 1965</mtriple>
        <mtriple>Maple_House | floorCount | 12</mtriple>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House opened in 1965 and has 12 floors. It is owned by Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом был открыт в 1965 году и насчитывает 12 этажей. Он принадлежит компании «Стеллавия».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House has been open since 1965 and is 12 storeys high. It belongs to Stellavia Group.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом открылся в 1965 году. В нём 12 этажей. Он находится в собственности компании «Стеллавия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="145" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Maple_House | architect | Dario_Selvani</otriple>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
        <otriple>Maple_House | openingYear | 1965</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | architect | Dario_Selvani</mtriple>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
        <mtriple>Maple_House | openingYear | 1965</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House was designed by Dario Selvani and is owned by Stellavia Group. It opened in 1965.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом построен по проекту Дарио Сельвани и принадлежит компании «Стеллавия». Он был открыт в 1965 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House is the work of the architect Dario Selvani and belongs to Stellavia Group. It has been open since 1965.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом спроектирован архитектором Дарио Сельвани и находится в собственности компании «Стеллавия». Он открылся в 1965 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="146" shape="(X (X (X) (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Miralbar | foundingYear | 1410</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Miralbar | foundingYear | 1410</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is located in the city of Miralbar, which was founded in 1410 and is in Spain. Spain uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня находится в городе Миральбар, который был основан в 1410 году и расположен в Испании. Испания использует евро.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower stands in Miralbar. The city dates back to 1410 and lies in Spain. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня расположена в Миральбаре. Этот город ведёт свою историю с 1410 года и находится в Испании. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="147" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
        <otriple>Maple_House | openingYear | 1965</otriple>
        <otriple>Maple_House | floorCount | 12</otriple>
        <otriple>Maple_House | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
        <mtriple>Maple_House | openingYear | 1965</mtriple>
        <mtriple>Maple_House | floorCount | 12</mtriple>
        <mtriple>Maple_House | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is owned by Stellavia Group and opened in 1965. It has 12 floors and was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом принадлежит компании «Стеллавия» и был открыт в 1965 году. Он насчитывает 12 этажей и построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House belongs to Stellavia Group and has been open since 1965. It is 12 storeys high and is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом находится в собственности компании «Стеллавия» и открылся в 1965 году. В нём 12 этажей. Он спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="148" shape="(X (X) (X) (X (X (X))))" shape_type="mixed" size="5">
      <originaltripleset>
        <otriple>Saffron_Tower | architect | Hugo_Almendar</otriple>
        <otriple>Saffron_Tower | owner | Ventalia</otriple>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | architect | Hugo_Almendar</mtriple>
        <mtriple>Saffron_Tower | owner | Ventalia</mtriple>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower was designed by Hugo Almendar and is owned by Ventalia. It is located in the city of Miralbar, which is in Spain. Spain uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня построена по проекту Уго Альмендара и принадлежит компании «Венталия». Она находится в городе Миральбар, который расположен в Испании. Испания использует евро.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower is the work of the architect Hugo Almendar and belongs to Ventalia. It stands in Miralbar. The city lies in Spain. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня спроектирована архитектором Уго Альмендаром и находится в собственности компании «Венталия». Она расположена в Миральбаре. Этот город находится в Испании. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Hugo_Almendar | sameAs | Уго_Альмендар</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="149" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Valdoro | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro is in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Вальдоро расположен в Италии.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Valdoro wedi'i lleoli yn yr Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá Valdoro suite san Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro tinsab fl-Italja.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Emañ Valdoro en Italia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Valdoro lies in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Вальдоро находится в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="150" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro is led by Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Городом Вальдоро руководит София Маренци.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Valdoro yn cael ei harwain gan Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá Sofia Marenzi i gceannas ar Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro titmexxa minn Sofia Marenzi.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Renet eo Valdoro gant Sofia Marenzi.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The leader of Valdoro is Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Глава города Вальдоро — София Маренци.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="151" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Valdoro | populationTotal | 84000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro has a population of 84000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Вальдоро насчитывает 84000 жителей.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae gan Valdoro boblogaeth o 84000.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá 84000 duine ina gcónaí i Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro għandha popolazzjoni ta' 84000 ruħ.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Bez' ez eus 84000 a annezidi e Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Valdoro is home to 84000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Население города Вальдоро составляет 84000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="152" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Valdoro | foundingYear | 1250</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | foundingYear | 1250</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro was founded in 1250.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Вальдоро был основан в 1250 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Valdoro ei sefydlu ym 1250.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Bunaíodh Valdoro sa bhliain 1250.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro twaqqfet fl-1250.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Diazezet e voe Valdoro e 1250.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Valdoro dates back to 1250.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Вальдоро ведёт свою историю с 1250 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="153" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Miralbar | country | Spain</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Miralbar | country | Spain</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Miralbar is in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Миральбар расположен в Испании.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Miralbar lies in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Миральбар находится в Испании.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="154" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Miralbar | leader | Pablo_Serral</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Miralbar | leader | Pablo_Serral</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Miralbar is led by Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Городом Миральбар руководит Пабло Серраль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The leader of Miralbar is Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Глава города Миральбар — Пабло Серраль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pablo_Serral | sameAs | Пабло_Серраль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="155" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Miralbar | populationTotal | 156000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Miralbar | populationTotal | 156000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Miralbar has a population of 156000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Миральбар насчитывает 156000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Miralbar is home to 156000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Население города Миральбар составляет 156000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="156" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Miralbar | foundingYear | 1410</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Miralbar | foundingYear | 1410</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Miralbar was founded in 1410.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Миральбар был основан в 1410 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Miralbar dates back to 1410.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Миральбар ведёт свою историю с 1410 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="157" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Castelmira | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira is in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Кастельмира расположен в Италии.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Castelmira lies in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Кастельмира находится в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="158" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Castelmira | leader | Bruno_Tessari</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | leader | Bruno_Tessari</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira is led by Bruno Tessari.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Городом Кастельмира руководит Бруно Тессари.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The leader of Castelmira is Bruno Tessari.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Глава города Кастельмира — Бруно Тессари.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Bruno_Tessari | sameAs | Бруно_Тессари</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="159" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Castelmira | populationTotal | 47000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | populationTotal | 47000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira has a population of 47000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Кастельмира насчитывает 47000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Castelmira is home to 47000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Население города Кастельмира составляет 47000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="160" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Castelmira | foundingYear | 1138</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira was founded in 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Кастельмира был основан в 1138 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Castelmira dates back to 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Кастельмира ведёт свою историю с 1138 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="161" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Italy | capital | Rome</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Italy | capital | Rome</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The capital of Italy is Rome.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Столица Италии — Рим.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Prifddinas yr Eidal yw Rhufain.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is í an Róimh príomhchathair na hIodáile.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Il-belt kapitali tal-Italja hija Ruma.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Kêr-benn Italia eo Roma.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Italy has Rome as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Столицей Италии является Рим.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="162" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Italy | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Italy | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Italian is spoken in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">В Италии говорят на итальянском языке.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Siaredir Eidaleg yn yr Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Labhraítear Iodáilis san Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Fl-Italja jitkellmu bit-Taljan.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Komzet e vez italianeg en Italia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">People in Italy speak Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Жители Италии говорят по-итальянски.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="163" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Italy | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Italy | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Italy uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Италия использует евро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae'r Eidal yn defnyddio'r ewro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Úsáideann an Iodáil an euro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Italja tuża l-ewro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Italia a implij an euro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The currency of Italy is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Валютой Италии является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="164" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Spain | capital | Madrid</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Spain | capital | Madrid</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The capital of Spain is Madrid.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Столица Испании — Мадрид.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Spain has Madrid as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Столицей Испании является Мадрид.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Madrid | sameAs | Мадрид</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="165" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Spain | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Spain | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Spanish is spoken in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">В Испании говорят на испанском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">People in Spain speak Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Жители Испании говорят по-испански.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="166" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Spain | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Spain | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Spain uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Испания использует евро.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The currency of Spain is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Валютой Испании является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="167" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | capital | Rome</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro is in Italy, whose capital is Rome.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Вальдоро расположен в Италии, столица которой — Рим.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Valdoro wedi'i lleoli yn yr Eidal. Prifddinas yr Eidal yw Rhufain.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá Valdoro suite san Iodáil. Is í an Róimh príomhchathair na hIodáile.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro tinsab fl-Italja. Il-belt kapitali tal-Italja hija Ruma.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Emañ Valdoro en Italia. Kêr-benn Italia eo Roma.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Valdoro lies in Italy. The country has Rome as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Вальдоро находится в Италии. Столицей этой страны является Рим.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="168" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro is in Italy, which uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Вальдоро расположен в Италии, которая использует евро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Valdoro wedi'i lleoli yn yr Eidal. Mae'r Eidal yn defnyddio'r ewro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá Valdoro suite san Iodáil. Úsáideann an Iodáil an euro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro tinsab fl-Italja. L-Italja tuża l-ewro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Emañ Valdoro en Italia. Italia a implij an euro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Valdoro lies in Italy. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Вальдоро находится в Италии. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="169" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Valdoro | populationTotal | 84000</otriple>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro has a population of 84000 and is led by Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Вальдоро насчитывает 84000 жителей. Городом руководит София Маренци.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae gan Valdoro boblogaeth o 84000 ac mae'n cael ei harwain gan Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá 84000 duine ina gcónaí i Valdoro agus tá Sofia Marenzi i gceannas uirthi.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro għandha popolazzjoni ta' 84000 ruħ u titmexxa minn Sofia Marenzi.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Bez' ez eus 84000 a annezidi e Valdoro ha renet eo gant Sofia Marenzi.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Valdoro is home to 84000 people. The city's leader is Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Население города Вальдоро составляет 84000 человек. Глава города — София Маренци.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="170" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Valdoro | foundingYear | 1250</otriple>
        <otriple>Valdoro | populationTotal | 84000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | foundingYear | 1250</mtriple>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro was founded in 1250 and has a population of 84000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Вальдоро был основан в 1250 году и насчитывает 84000 жителей.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Valdoro ei sefydlu ym 1250 ac mae ganddi boblogaeth o 84000.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Bunaíodh Valdoro sa bhliain 1250 agus tá 84000 duine ina gcónaí inti.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro twaqqfet fl-1250 u għandha popolazzjoni ta' 84000 ruħ.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Diazezet e voe Valdoro e 1250 ha bez' ez eus 84000 a annezidi enni.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Valdoro dates back to 1250 and is home to 84000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Вальдоро ведёт свою историю с 1250 года. Население города составляет 84000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="171" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Miralbar | populationTotal | 156000</otriple>
        <otriple>Miralbar | leader | Pablo_Serral</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Miralbar | populationTotal | 156000</mtriple>
        <mtriple>Miralbar | leader | Pablo_Serral</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Miralbar has a population of 156000 and is led by Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Миральбар насчитывает 156000 жителей. Городом руководит Пабло Серраль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Miralbar is home to 156000 people. The city's leader is Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Население города Миральбар составляет 156000 человек. Глава города — Пабло Серраль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pablo_Serral | sameAs | Пабло_Серраль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="172" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Miralbar | foundingYear | 1410</otriple>
        <otriple>Miralbar | populationTotal | 156000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Miralbar | foundingYear | 1410</mtriple>
        <mtriple>Miralbar | populationTotal | 156000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Miralbar was founded in 1410 and has a population of 156000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Миральбар был основан в 1410 году и насчитывает 156000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Miralbar dates back to 1410 and is home to 156000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Миральбар ведёт свою историю с 1410 года. Население города составляет 156000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="173" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Castelmira | country | Italy</otriple>
        <otriple>Castelmira | foundingYear | 1138</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | country | Italy</mtriple>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira is in Italy and was founded in 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Кастельмира расположен в Италии и был основан в 1138 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Castelmira lies in Italy and dates back to 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Кастельмира находится в Италии и ведёт свою историю с 1138 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="174" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Castelmira | leader | Bruno_Tessari</otriple>
        <otriple>Castelmira | populationTotal | 47000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | leader | Bruno_Tessari</mtriple>
        <mtriple>Castelmira | populationTotal | 47000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira is led by Bruno Tessari and has a population of 47000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Городом Кастельмира руководит Бруно Тессари. Город насчитывает 47000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The leader of Castelmira is Bruno Tessari. The city is home to 47000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Глава города Кастельмира — Бруно Тессари. Население города составляет 47000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Bruno_Tessari | sameAs | Бруно_Тессари</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="175" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Castelmira | populationTotal | 47000</otriple>
        <otriple>Castelmira | foundingYear | 1138</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | populationTotal | 47000</mtriple>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira has a population of 47000 and was founded in 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Кастельмира насчитывает 47000 жителей и был основан в 1138 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Castelmira is home to 47000 people and dates back to 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Население города Кастельмира составляет 47000 человек. Город ведёт свою историю с 1138 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="176" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Italy | language | Italian</otriple>
        <otriple>Italy | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Italy | language | Italian</mtriple>
        <mtriple>Italy | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Italian is spoken in Italy. The country uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">В Италии говорят на итальянском языке. Она использует евро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Siaredir Eidaleg yn yr Eidal ac mae'n defnyddio'r ewro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Labhraítear Iodáilis san Iodáil agus úsáideann sí an euro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Fl-Italja jitkellmu bit-Taljan u hija tuża l-ewro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Komzet e vez italianeg en Italia hag implijout a ra an euro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">People in Italy speak Italian. Its currency is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Жители Италии говорят по-итальянски. Её валютой является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="177" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Italy | currency | Euro</otriple>
        <otriple>Italy | capital | Rome</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Italy | currency | Euro</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Italy uses the euro. Its capital is Rome.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Италия использует евро. Её столица — Рим.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae'r Eidal yn defnyddio'r ewro a'i phrifddinas yw Rhufain.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Úsáideann an Iodáil an euro agus is í an Róimh a príomhchathair.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Italja tuża l-ewro u l-belt kapitali tagħha hija Ruma.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Italia a implij an euro hag he c'hêr-benn eo Roma.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The currency of Italy is the euro. The country has Rome as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Валютой Италии является евро. Её столицей является Рим.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="178" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Spain | capital | Madrid</otriple>
        <otriple>Spain | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Spain | capital | Madrid</mtriple>
        <mtriple>Spain | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The capital of Spain is Madrid. Spanish is spoken there.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Столица Испании — Мадрид. Там говорят на испанском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Spain has Madrid as its capital. Its people speak Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Столицей Испании является Мадрид. Её жители говорят по-испански.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Madrid | sameAs | Мадрид</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="179" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Spain | language | Spanish</otriple>
        <otriple>Spain | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Spain | language | Spanish</mtriple>
        <mtriple>Spain | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Spanish is spoken in Spain. The country uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">В Испании говорят на испанском языке. Она использует евро.</lex>
      <lex comment="model-written" lang="en" lid="Id2">People in Spain speak Spanish. Its currency is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Жители Испании говорят по-испански. Её валютой является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="180" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Spain | currency | Euro</otriple>
        <otriple>Spain | capital | Madrid</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Spain | currency | Euro</mtriple>
        <mtriple>Spain | capital | Madrid</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Spain uses the euro. Its capital is Madrid.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Испания использует евро. Её столица — Мадрид.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The currency of Spain is the euro. The country has Madrid as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Валютой Испании является евро. Её столицей является Мадрид.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
        <dbpedialink direction="en2ru">Madrid | sameAs | Мадрид</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="181" shape="(X (X (X) (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | language | Italian</otriple>
        <otriple>Italy | capital | Rome</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | language | Italian</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro is in Italy, where Italian is spoken. The capital of Italy is Rome.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Вальдоро расположен в Италии, где говорят на итальянском языке. Столица Италии — Рим.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Valdoro wedi'i lleoli yn yr Eidal. Siaredir Eidaleg yn yr Eidal a'i phrifddinas yw Rhufain.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá Valdoro suite san Iodáil. Labhraítear Iodáilis san Iodáil agus is í an Róimh a príomhchathair.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro tinsab fl-Italja. Fl-Italja jitkellmu bit-Taljan u l-belt kapitali tagħha hija Ruma.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Emañ Valdoro en Italia. Komzet e vez italianeg en Italia hag he c'hêr-benn eo Roma.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Valdoro lies in Italy. People in the country speak Italian. The country has Rome as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Вальдоро находится в Италии. Жители этой страны говорят по-итальянски. Её столицей является Рим.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="182" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
        <otriple>Valdoro | populationTotal | 84000</otriple>
        <otriple>Valdoro | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
        <mtriple>Valdoro | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro is led by Sofia Marenzi and has a population of 84000. The city is in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Городом Вальдоро руководит София Маренци. Город насчитывает 84000 жителей и расположен в Италии.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Valdoro yn cael ei harwain gan Sofia Marenzi ac mae ganddi boblogaeth o 84000. Mae wedi'i lleoli yn yr Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá Sofia Marenzi i gceannas ar Valdoro agus tá 84000 duine ina gcónaí inti. Tá sí suite san Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro titmexxa minn Sofia Marenzi u għandha popolazzjoni ta' 84000 ruħ. Hija tinsab fl-Italja.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Renet eo Valdoro gant Sofia Marenzi ha bez' ez eus 84000 a annezidi enni. En Italia emañ.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The leader of Valdoro is Sofia Marenzi. The city is home to 84000 people and lies in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Глава города Вальдоро — София Маренци. Население города составляет 84000 человек. Город находится в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="183" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Miralbar | leader | Pablo_Serral</otriple>
        <otriple>Miralbar | foundingYear | 1410</otriple>
        <otriple>Miralbar | populationTotal | 156000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Miralbar | leader | Pablo_Serral</mtriple>
        <mtriple>Miralbar | foundingYear | 1410</mtriple>
        <mtriple>Miralbar | populationTotal | 156000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Miralbar is led by Pablo Serral and was founded in 1410. The city has a population of 156000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Городом Миральбар руководит Пабло Серраль. Город был основан в 1410 году и насчитывает 156000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The leader of Miralbar is Pablo Serral. The city dates back to 1410 and is home to 156000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Глава города Миральбар — Пабло Серраль. Город ведёт свою историю с 1410 года. Население города составляет 156000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pablo_Serral | sameAs | Пабло_Серраль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="184" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Castelmira | foundingYear | 1138</otriple>
        <otriple>Castelmira | leader | Bruno_Tessari</otriple>
        <otriple>Castelmira | populationTotal | 47000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
        <mtriple>Castelmira | leader | Bruno_Tessari</mtriple>
        <mtriple>Castelmira | populationTotal | 47000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira was founded in 1138 and is led by Bruno Tessari. The city has a population of 47000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Кастельмира был основан в 1138 году. Городом руководит Бруно Тессари. Город насчитывает 47000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Castelmira dates back to 1138. The city's leader is Bruno Tessari. The city is home to 47000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Кастельмира ведёт свою историю с 1138 года. Глава города — Бруно Тессари. Население города составляет 47000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Bruno_Tessari | sameAs | Бруно_Тессари</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="185" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Italy | capital | Rome</otriple>
        <otriple>Italy | language | Italian</otriple>
        <otriple>Italy | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Italy | capital | Rome</mtriple>
        <mtriple>Italy | language | Italian</mtriple>
        <mtriple>Italy | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The capital of Italy is Rome. Italian is spoken there. The country uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Столица Италии — Рим. Там говорят на итальянском языке. Она использует евро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Prifddinas yr Eidal yw Rhufain a siaredir Eidaleg yno. Mae'n defnyddio'r ewro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is í an Róimh príomhchathair na hIodáile agus labhraítear Iodáilis inti. Úsáideann sí an euro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Il-belt kapitali tal-Italja hija Ruma u hemmhekk jitkellmu bit-Taljan. Hija tuża l-ewro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Kêr-benn Italia eo Roma ha komzet e vez italianeg eno. Implijout a ra an euro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Italy has Rome as its capital. Its people speak Italian. Its currency is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Столицей Италии является Рим. Её жители говорят по-итальянски. Её валютой является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="186" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Castelmira | country | Italy</otriple>
        <otriple>Castelmira | populationTotal | 47000</otriple>
        <otriple>Castelmira | leader | Bruno_Tessari</otriple>
        <otriple>Castelmira | foundingYear | 1138</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | country | Italy</mtriple>
        <mtriple>Castelmira | populationTotal | 47000</mtriple>
        <mtriple>Castelmira | leader | Bruno_Tessari</mtriple>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira is in Italy and has a population of 47000. The city is led by Bruno Tessari and was founded in 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Кастельмира расположен в Италии и насчитывает 47000 жителей. Городом руководит Бруно Тессари. Город был основан в 1138 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Castelmira lies in Italy and is home to 47000 people. The city's leader is Bruno Tessari. The city dates back to 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Кастельмира находится в Италии. Население города составляет 47000 человек. Глава города — Бруно Тессари. Город ведёт свою историю с 1138 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Bruno_Tessari | sameAs | Бруно_Тессари</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="187" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Tiramisu | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu comes from Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису происходит из Италии.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn dod o'r Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tagann tiramisu ón Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù ġej mill-Italja.</lex>
      <lex comment="model-written" lang="br" lid="Id1">An tiramisu a zeu eus Italia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu originates in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Тирамису берёт своё начало в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="188" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Tiramisu | mainIngredient | Mascarpone</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | mainIngredient | Mascarpone</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu is made mainly with mascarpone.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису готовится в основном из маскарпоне.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Prif gynhwysyn tiramisu yw mascarpone.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is é mascarpone príomh-chomhábhar tiramisu.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-ingredjent ewlieni tat-tiramisù huwa l-mascarpone.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aozenn bennañ an tiramisu eo ar mascarpone.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The main ingredient of tiramisu is mascarpone.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Основной ингредиент тирамису — маскарпоне.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Mascarpone | sameAs | маскарпоне</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="189" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Tiramisu | ingredient | Coffee</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | ingredient | Coffee</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu contains coffee.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису содержит кофе.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn cynnwys coffi.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá caife in tiramisu.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù fih il-kafè.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Kafe a zo en tiramisu.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu has coffee among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В состав тирамису входит кофе.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Coffee | sameAs | кофе</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="190" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Tiramisu | course | Dessert</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | course | Dessert</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu is served as a dessert.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису подаётся в качестве десерта.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn cael ei weini fel pwdin.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Itear tiramisu mar mhilseog.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù jiġi servut bħala deżerta.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Servijet e vez an tiramisu evel dibenn-pred.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu is eaten as a dessert.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Тирамису подаётся как десерт.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Dessert | sameAs | десерт</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="191" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="192" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Gazpacho | mainIngredient | Tomato</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | mainIngredient | Tomato</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho is made mainly with tomato.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо готовится в основном из помидоров.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The main ingredient of gazpacho is tomato.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Основной ингредиент гаспачо — помидоры.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Tomato | sameAs | помидоры</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="193" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Gazpacho | ingredient | Garlic</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | ingredient | Garlic</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho contains garlic.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо содержит чеснок.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho has garlic among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В состав гаспачо входит чеснок.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Garlic | sameAs | чеснок</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="194" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Gazpacho | course | Starter</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | course | Starter</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho is served as a starter.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо подаётся в качестве закуски.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho is eaten as a starter.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо подаётся как закуска.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Starter | sameAs | закуска</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="195" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Tiramisu | country | Italy</otriple>
        <otriple>Italy | capital | Rome</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | country | Italy</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu comes from Italy, whose capital is Rome.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису происходит из Италии, столица которой — Рим.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn dod o'r Eidal. Prifddinas yr Eidal yw Rhufain.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tagann tiramisu ón Iodáil. Is í an Róimh príomhchathair na hIodáile.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù ġej mill-Italja. Il-belt kapitali tal-Italja hija Ruma.</lex>
      <lex comment="model-written" lang="br" lid="Id1">An tiramisu a zeu eus Italia. Kêr-benn Italia eo Roma.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu originates in Italy. The country has Rome as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Тирамису берёт своё начало в Италии. Столицей этой страны является Рим.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="196" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Tiramisu | country | Italy</otriple>
        <otriple>Italy | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | country | Italy</mtriple>
        <mtriple>Italy | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu comes from Italy, where Italian is spoken.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису происходит из Италии, где говорят на итальянском языке.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn dod o'r Eidal. Siaredir Eidaleg yn yr Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tagann tiramisu ón Iodáil. Labhraítear Iodáilis san Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù ġej mill-Italja. Fl-Italja jitkellmu bit-Taljan.</lex>
      <lex comment="model-written" lang="br" lid="Id1">An tiramisu a zeu eus Italia. Komzet e vez italianeg en Italia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu originates in Italy. People in the country speak Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Тирамису берёт своё начало в Италии. Жители этой страны говорят по-итальянски.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="197" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Tiramisu | mainIngredient | Mascarpone</otriple>
        <otriple>Tiramisu | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | mainIngredient | Mascarpone</mtriple>
        <mtriple>Tiramisu | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu is made mainly with mascarpone and comes from Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису готовится в основном из маскарпоне и происходит из Италии.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Prif gynhwysyn tiramisu yw mascarpone ac mae'n dod o'r Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is é mascarpone príomh-chomhábhar tiramisu agus tagann sé ón Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-ingredjent ewlieni tat-tiramisù huwa l-mascarpone u huwa ġej mill-Italja.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aozenn bennañ an tiramisu eo ar mascarpone ha dont a ra eus Italia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The main ingredient of tiramisu is mascarpone. The dish originates in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Основной ингредиент тирамису — маскарпоне. Это блюдо берёт своё начало в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Mascarpone | sameAs | маскарпоне</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="198" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Tiramisu | mainIngredient | Mascarpone</otriple>
        <otriple>Tiramisu | ingredient | Coffee</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | mainIngredient | Mascarpone</mtriple>
        <mtriple>Tiramisu | ingredient | Coffee</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu is made mainly with mascarpone and contains coffee.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису готовится в основном из маскарпоне и содержит кофе.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Prif gynhwysyn tiramisu yw mascarpone ac mae'n cynnwys coffi.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is é mascarpone príomh-chomhábhar tiramisu agus tá caife ann.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-ingredjent ewlieni tat-tiramisù huwa l-mascarpone u huwa fih il-kafè.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aozenn bennañ an tiramisu eo ar mascarpone ha kafe a zo ennañ.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The main ingredient of tiramisu is mascarpone. The dish has coffee among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Основной ингредиент тирамису — маскарпоне. В его состав входит кофе.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Mascarpone | sameAs | маскарпоне</dbpedialink>
        <dbpedialink direction="en2ru">Coffee | sameAs | кофе</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="199" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Tiramisu | course | Dessert</otriple>
        <otriple>Tiramisu | mainIngredient | Mascarpone</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | course | Dessert</mtriple>
        <mtriple>Tiramisu | mainIngredient | Mascarpone</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu is served as a dessert and is made mainly with mascarpone.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису подаётся в качестве десерта и готовится в основном из маскарпоне.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn cael ei weini fel pwdin a'i brif gynhwysyn yw mascarpone.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Itear tiramisu mar mhilseog agus is é mascarpone a phríomh-chomhábhar.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù jiġi servut bħala deżerta u l-ingredjent ewlieni tiegħu huwa l-mascarpone.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Servijet e vez an tiramisu evel dibenn-pred hag e aozenn bennañ eo ar mascarpone.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu is eaten as a dessert. Its main ingredient is mascarpone.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Тирамису подаётся как десерт. Его основной ингредиент — маскарпоне.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Dessert | sameAs | десерт</dbpedialink>
        <dbpedialink direction="en2ru">Mascarpone | sameAs | маскарпоне</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="200" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Spain | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Spain | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain, where Spanish is spoken.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании, где говорят на испанском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain. People in the country speak Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании. Жители этой страны говорят по-испански.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="201" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Spain | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Spain | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain, which uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании, которая использует евро.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="202" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Gazpacho | mainIngredient | Tomato</otriple>
        <otriple>Gazpacho | country | Spain</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | mainIngredient | Tomato</mtriple>
        <mtriple>Gazpacho | country | Spain</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho is made mainly with tomato and comes from Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо готовится в основном из помидоров и происходит из Испании.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The main ingredient of gazpacho is tomato. The dish originates in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Основной ингредиент гаспачо — помидоры. Это блюдо берёт своё начало в Испании.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Tomato | sameAs | помидоры</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="203" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Gazpacho | mainIngredient | Tomato</otriple>
        <otriple>Gazpacho | ingredient | Garlic</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | mainIngredient | Tomato</mtriple>
        <mtriple>Gazpacho | ingredient | Garlic</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho is made mainly with tomato and contains garlic.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо готовится в основном из помидоров и содержит чеснок.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The main ingredient of gazpacho is tomato. The dish has garlic among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Основной ингредиент гаспачо — помидоры. В его состав входит чеснок.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Tomato | sameAs | помидоры</dbpedialink>
        <dbpedialink direction="en2ru">Garlic | sameAs | чеснок</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="204" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Gazpacho | ingredient | Garlic</otriple>
        <otriple>Gazpacho | course | Starter</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | ingredient | Garlic</mtriple>
        <mtriple>Gazpacho | course | Starter</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho contains garlic and is served as a starter.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо содержит чеснок и подаётся в качестве закуски.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho has garlic among its ingredients and is eaten as a starter.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В состав гаспачо входит чеснок. Это блюдо подаётся как закуска.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Garlic | sameAs | чеснок</dbpedialink>
        <dbpedialink direction="en2ru">Starter | sameAs | закуска</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="205" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Gazpacho | course | Starter</otriple>
        <otriple>Gazpacho | mainIngredient | Tomato</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | course | Starter</mtriple>
        <mtriple>Gazpacho | mainIngredient | Tomato</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho is served as a starter and is made mainly with tomato.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо подаётся в качестве закуски и готовится в основном из помидоров.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho is eaten as a starter. Its main ingredient is tomato.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо подаётся как закуска. Его основной ингредиент — помидоры.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Starter | sameAs | закуска</dbpedialink>
        <dbpedialink direction="en2ru">Tomato | sameAs | помидоры</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="206" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Tiramisu | mainIngredient | Mascarpone</otriple>
        <otriple>Tiramisu | country | Italy</otriple>
        <otriple>Tiramisu | ingredient | Coffee</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | mainIngredient | Mascarpone</mtriple>
        <mtriple>Tiramisu | country | Italy</mtriple>
        <mtriple>Tiramisu | ingredient | Coffee</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu is made mainly with mascarpone and comes from Italy. The dish contains coffee.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису готовится в основном из маскарпоне и происходит из Италии. Это блюдо содержит кофе.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Prif gynhwysyn tiramisu yw mascarpone ac mae'n dod o'r Eidal. Mae'n cynnwys coffi.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is é mascarpone príomh-chomhábhar tiramisu agus tagann sé ón Iodáil. Tá caife ann.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-ingredjent ewlieni tat-tiramisù huwa l-mascarpone u huwa ġej mill-Italja. Huwa fih il-kafè.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aozenn bennañ an tiramisu eo ar mascarpone ha dont a ra eus Italia. Kafe a zo ennañ.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The main ingredient of tiramisu is mascarpone. The dish originates in Italy and has coffee among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Основной ингредиент тирамису — маскарпоне. Это блюдо берёт своё начало в Италии. В его состав входит кофе.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Mascarpone | sameAs | маскарпоне</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Coffee | sameAs | кофе</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="207" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Tiramisu | ingredient | Coffee</otriple>
        <otriple>Tiramisu | mainIngredient | Mascarpone</otriple>
        <otriple>Tiramisu | course | Dessert</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | ingredient | Coffee</mtriple>
        <mtriple>Tiramisu | mainIngredient | Mascarpone</mtriple>
        <mtriple>Tiramisu | course | Dessert</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu contains coffee and is made mainly with mascarpone. The dish is served as a dessert.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису содержит кофе и готовится в основном из маскарпоне. Это блюдо подаётся в качестве десерта.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn cynnwys coffi a'i brif gynhwysyn yw mascarpone. Mae'n cael ei weini fel pwdin.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá caife in tiramisu agus is é mascarpone a phríomh-chomhábhar. Itear mar mhilseog é.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù fih il-kafè u l-ingredjent ewlieni tiegħu huwa l-mascarpone. Huwa jiġi servut bħala deżerta.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Kafe a zo en tiramisu hag e aozenn bennañ eo ar mascarpone. Servijet e vez evel dibenn-pred.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu has coffee among its ingredients. Its main ingredient is mascarpone. The dish is eaten as a dessert.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В состав тирамису входит кофе. Его основной ингредиент — маскарпоне. Это блюдо подаётся как десерт.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Coffee | sameAs | кофе</dbpedialink>
        <dbpedialink direction="en2ru">Mascarpone | sameAs | маскарпоне</dbpedialink>
        <dbpedialink direction="en2ru">Dessert | sameAs | десерт</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="208" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Tiramisu | course | Dessert</otriple>
        <otriple>Tiramisu | country | Italy</otriple>
        <otriple>Italy | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | course | Dessert</mtriple>
        <mtriple>Tiramisu | country | Italy</mtriple>
        <mtriple>Italy | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu is served as a dessert and comes from Italy, which uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису подаётся в качестве десерта и происходит из Италии, которая использует евро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn cael ei weini fel pwdin ac mae'n dod o'r Eidal. Mae'r Eidal yn defnyddio'r ewro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Itear tiramisu mar mhilseog agus tagann sé ón Iodáil. Úsáideann an Iodáil an euro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù jiġi servut bħala deżerta u ġej mill-Italja. L-Italja tuża l-ewro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Servijet e vez an tiramisu evel dibenn-pred ha dont a ra eus Italia. Italia a implij an euro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu is eaten as a dessert and originates in Italy. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Тирамису подаётся как десерт и берёт своё начало в Италии. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Dessert | sameAs | десерт</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="209" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Tiramisu | course | Dessert</otriple>
        <otriple>Tiramisu | ingredient | Coffee</otriple>
        <otriple>Tiramisu | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | course | Dessert</mtriple>
        <mtriple>Tiramisu | ingredient | Coffee</mtriple>
        <mtriple>Tiramisu | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu is served as a dessert and contains coffee. The dish comes from Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису подаётся в качестве десерта и содержит кофе. Это блюдо происходит из Италии.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn cael ei weini fel pwdin ac mae'n cynnwys coffi. Mae'n dod o'r Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Itear tiramisu mar mhilseog agus tá caife ann. Tagann sé ón Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù jiġi servut bħala deżerta u fih il-kafè. Huwa ġej mill-Italja.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Servijet e vez an tiramisu evel dibenn-pred ha kafe a zo ennañ. Dont a ra eus Italia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu is eaten as a dessert and has coffee among its ingredients. The dish originates in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Тирамису подаётся как десерт. В его состав входит кофе. Это блюдо берёт своё начало в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Dessert | sameAs | десерт</dbpedialink>
        <dbpedialink direction="en2ru">Coffee | sameAs | кофе</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="210" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Spain | capital | Madrid</otriple>
        <otriple>Gazpacho | mainIngredient | Tomato</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Spain | capital | Madrid</mtriple>
        <mtriple>Gazpacho | mainIngredient | Tomato</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain, whose capital is Madrid. Gazpacho is made mainly with tomato.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании, столица которой — Мадрид. Гаспачо готовится в основном из помидоров.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain. The country has Madrid as its capital. The main ingredient of gazpacho is tomato.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании. Столицей этой страны является Мадрид. Основной ингредиент гаспачо — помидоры.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Madrid | sameAs | Мадрид</dbpedialink>
        <dbpedialink direction="en2ru">Tomato | sameAs | помидоры</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="211" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Spain | capital | Madrid</otriple>
        <otriple>Gazpacho | ingredient | Garlic</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Spain | capital | Madrid</mtriple>
        <mtriple>Gazpacho | ingredient | Garlic</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain, whose capital is Madrid. Gazpacho contains garlic.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании, столица которой — Мадрид. Гаспачо содержит чеснок.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain. The country has Madrid as its capital. Gazpacho has garlic among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании. Столицей этой страны является Мадрид. В состав гаспачо входит чеснок.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Madrid | sameAs | Мадрид</dbpedialink>
        <dbpedialink direction="en2ru">Garlic | sameAs | чеснок</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="212" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Spain | capital | Madrid</otriple>
        <otriple>Gazpacho | course | Starter</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Spain | capital | Madrid</mtriple>
        <mtriple>Gazpacho | course | Starter</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain, whose capital is Madrid. Gazpacho is served as a starter.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании, столица которой — Мадрид. Гаспачо подаётся в качестве закуски.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain. The country has Madrid as its capital. Gazpacho is eaten as a starter.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании. Столицей этой страны является Мадрид. Гаспачо подаётся как закуска.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Madrid | sameAs | Мадрид</dbpedialink>
        <dbpedialink direction="en2ru">Starter | sameAs | закуска</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="213" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Spain | language | Spanish</otriple>
        <otriple>Gazpacho | ingredient | Garlic</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Spain | language | Spanish</mtriple>
        <mtriple>Gazpacho | ingredient | Garlic</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain, where Spanish is spoken. Gazpacho contains garlic.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании, где говорят на испанском языке. Гаспачо содержит чеснок.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain. People in the country speak Spanish. Gazpacho has garlic among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании. Жители этой страны говорят по-испански. В состав гаспачо входит чеснок.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Garlic | sameAs | чеснок</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="214" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Gazpacho | ingredient | Garlic</otriple>
        <otriple>Gazpacho | course | Starter</otriple>
        <otriple>Gazpacho | country | Spain</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | ingredient | Garlic</mtriple>
        <mtriple>Gazpacho | course | Starter</mtriple>
        <mtriple>Gazpacho | country | Spain</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho contains garlic and is served as a starter. The dish comes from Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо содержит чеснок и подаётся в качестве закуски. Это блюдо происходит из Испании.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho has garlic among its ingredients and is eaten as a starter. The dish originates in Spain.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В состав гаспачо входит чеснок. Это блюдо подаётся как закуска и берёт своё начало в Испании.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Garlic | sameAs | чеснок</dbpedialink>
        <dbpedialink direction="en2ru">Starter | sameAs | закуска</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="215" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Tiramisu | ingredient | Coffee</otriple>
        <otriple>Tiramisu | course | Dessert</otriple>
        <otriple>Tiramisu | mainIngredient | Mascarpone</otriple>
        <otriple>Tiramisu | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | ingredient | Coffee</mtriple>
        <mtriple>Tiramisu | course | Dessert</mtriple>
        <mtriple>Tiramisu | mainIngredient | Mascarpone</mtriple>
        <mtriple>Tiramisu | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu contains coffee and is served as a dessert. The dish is made mainly with mascarpone and comes from Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису содержит кофе и подаётся в качестве десерта. Это блюдо готовится в основном из маскарпоне и происходит из Италии.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn cynnwys coffi ac mae'n cael ei weini fel pwdin. Ei brif gynhwysyn yw mascarpone ac mae'n dod o'r Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá caife in tiramisu agus itear mar mhilseog é. Is é mascarpone a phríomh-chomhábhar agus tagann sé ón Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù fih il-kafè u jiġi servut bħala deżerta. L-ingredjent ewlieni tiegħu huwa l-mascarpone u huwa ġej mill-Italja.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Kafe a zo en tiramisu ha servijet e vez evel dibenn-pred. E aozenn bennañ eo ar mascarpone ha dont a ra eus Italia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu has coffee among its ingredients and is eaten as a dessert. Its main ingredient is mascarpone. The dish originates in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В состав тирамису входит кофе. Это блюдо подаётся как десерт. Его основной ингредиент — маскарпоне. Это блюдо берёт своё начало в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Coffee | sameAs | кофе</dbpedialink>
        <dbpedialink direction="en2ru">Dessert | sameAs | десерт</dbpedialink>
        <dbpedialink direction="en2ru">Mascarpone | sameAs | маскарпоне</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="216" shape="(X (X) (X) (X (X)))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Spain | currency | Euro</otriple>
        <otriple>Gazpacho | course | Starter</otriple>
        <otriple>Gazpacho | mainIngredient | Tomato</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Spain | currency | Euro</mtriple>
        <mtriple>Gazpacho | course | Starter</mtriple>
        <mtriple>Gazpacho | mainIngredient | Tomato</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain, which uses the euro. Gazpacho is served as a starter and is made mainly with tomato.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании, которая использует евро. Гаспачо подаётся в качестве закуски и готовится в основном из помидоров.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain. The currency of the country is the euro. Gazpacho is eaten as a starter. Its main ingredient is tomato.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании. Валютой этой страны является евро. Гаспачо подаётся как закуска. Его основной ингредиент — помидоры.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
        <dbpedialink direction="en2ru">Starter | sameAs | закуска</dbpedialink>
        <dbpedialink direction="en2ru">Tomato | sameAs | помидоры</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="217" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Gazpacho | course | Starter</otriple>
        <otriple>Gazpacho | mainIngredient | Tomato</otriple>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Gazpacho | ingredient | Garlic</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | course | Starter</mtriple>
        <mtriple>Gazpacho | mainIngredient | Tomato</mtriple>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Gazpacho | ingredient | Garlic</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho is served as a starter and is made mainly with tomato. The dish comes from Spain and contains garlic.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо подаётся в качестве закуски и готовится в основном из помидоров. Это блюдо происходит из Испании и содержит чеснок.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho is eaten as a starter. Its main ingredient is tomato. The dish originates in Spain and has garlic among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо подаётся как закуска. Его основной ингредиент — помидоры. Это блюдо берёт своё начало в Испании. В его состав входит чеснок.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Starter | sameAs | закуска</dbpedialink>
        <dbpedialink direction="en2ru">Tomato | sameAs | помидоры</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Garlic | sameAs | чеснок</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="218" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="219" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | numberOfPages | 240</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | numberOfPages | 240</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit has 240 pages.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» насчитывает 240 страниц.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is 240 pages long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В книге «Тихая орбита» 240 страниц.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="220" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | publisher | "Bluebell Press"</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | publisher | "Bluebell Press"</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was published by Bluebell Press.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» опубликована издательством Bluebell Press.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit was issued by Bluebell Press.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» вышла в издательстве Bluebell Press.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="221" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit is in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» издана на итальянском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is written in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» написана на итальянском языке.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="222" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was written by Mateo Olvedo.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» написана Матео Ольведо.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is a book by Mateo Olvedo.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» принадлежит перу Матео Ольведо.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="223" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Paper_Comets | numberOfPages | 368</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | numberOfPages | 368</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets has 368 pages.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» насчитывает 368 страниц.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is 368 pages long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В книге «Бумажные кометы» 368 страниц.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="224" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Paper_Comets | publisher | "Firefly House"</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | publisher | "Firefly House"</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was published by Firefly House.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» опубликована издательством Firefly House.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets was issued by Firefly House.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» вышла в издательстве Firefly House.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="225" shape="(X (X))" shape_type="NA" size="1">
      <originaltripleset>
        <otriple>Paper_Comets | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets is in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» издана на испанском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is written in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» написана на испанском языке.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="226" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>The_Quiet_Orbit | numberOfPages | 240</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>The_Quiet_Orbit | numberOfPages | 240</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi and has 240 pages.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди и насчитывает 240 страниц.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi and is 240 pages long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди. В ней 240 страниц.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="227" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>The_Quiet_Orbit | publisher | "Bluebell Press"</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>The_Quiet_Orbit | publisher | "Bluebell Press"</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi and was published by Bluebell Press.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди и опубликована издательством Bluebell Press.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi and was issued by Bluebell Press.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди и вышла в издательстве Bluebell Press.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="228" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | numberOfPages | 240</otriple>
        <otriple>The_Quiet_Orbit | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | numberOfPages | 240</mtriple>
        <mtriple>The_Quiet_Orbit | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit has 240 pages and is in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» насчитывает 240 страниц и издана на итальянском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is 240 pages long and is written in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В книге «Тихая орбита» 240 страниц. Она написана на итальянском языке.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="229" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | publisher | "Bluebell Press"</otriple>
        <otriple>The_Quiet_Orbit | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | publisher | "Bluebell Press"</mtriple>
        <mtriple>The_Quiet_Orbit | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was published by Bluebell Press and is in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» опубликована издательством Bluebell Press и издана на итальянском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit was issued by Bluebell Press and is written in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» вышла в издательстве Bluebell Press и написана на итальянском языке.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="230" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | language | Italian</otriple>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | language | Italian</mtriple>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit is in Italian and was written by Livia Ferrandi.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» издана на итальянском языке и написана Ливией Ферранди.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is written in Italian and is a book by Livia Ferrandi.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» написана на итальянском языке и принадлежит перу Ливии Ферранди.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="231" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was written by Mateo Olvedo, who speaks Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» написана Матео Ольведо, который говорит по-испански.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is a book by Mateo Olvedo, who is fluent in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» принадлежит перу Матео Ольведо, который владеет испанским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="232" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Paper_Comets | numberOfPages | 368</otriple>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | numberOfPages | 368</mtriple>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets has 368 pages and was written by Mateo Olvedo.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» насчитывает 368 страниц и написана Матео Ольведо.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is 368 pages long and is a book by Mateo Olvedo.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В книге «Бумажные кометы» 368 страниц. Она принадлежит перу Матео Ольведо.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="233" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Paper_Comets | publisher | "Firefly House"</otriple>
        <otriple>Paper_Comets | numberOfPages | 368</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | publisher | "Firefly House"</mtriple>
        <mtriple>Paper_Comets | numberOfPages | 368</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was published by Firefly House and has 368 pages.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» опубликована издательством Firefly House и насчитывает 368 страниц.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets was issued by Firefly House and is 368 pages long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» вышла в издательстве Firefly House. В ней 368 страниц.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="234" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Paper_Comets | language | Spanish</otriple>
        <otriple>Paper_Comets | publisher | "Firefly House"</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | language | Spanish</mtriple>
        <mtriple>Paper_Comets | publisher | "Firefly House"</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets is in Spanish and was published by Firefly House.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» издана на испанском языке и опубликована издательством Firefly House.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is written in Spanish and was issued by Firefly House.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» написана на испанском языке и вышла в издательстве Firefly House.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="235" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
        <otriple>The_Quiet_Orbit | publisher | "Bluebell Press"</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
        <mtriple>The_Quiet_Orbit | publisher | "Bluebell Press"</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi, who flew on the Lyra 4 mission. The Quiet Orbit was published by Bluebell Press.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди, которая участвовала в миссии «Лира-4». Книга «Тихая орбита» опубликована издательством Bluebell Press.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi, who was a crew member of Lyra 4. The Quiet Orbit was issued by Bluebell Press.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди, которая входила в экипаж миссии «Лира-4». Книга «Тихая орбита» вышла в издательстве Bluebell Press.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="236" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
        <otriple>The_Quiet_Orbit | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
        <mtriple>The_Quiet_Orbit | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi, who speaks Italian. The Quiet Orbit is in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди, которая говорит по-итальянски. Книга «Тихая орбита» издана на итальянском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi, who is fluent in Italian. The Quiet Orbit is written in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди, которая владеет итальянским языком. Книга «Тихая орбита» написана на итальянском языке.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="237" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | numberOfPages | 240</otriple>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | numberOfPages | 240</mtriple>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit has 240 pages and was written by Livia Ferrandi, who became an astronaut in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» насчитывает 240 страниц и написана Ливией Ферранди, которая стала астронавтом в 2004 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is 240 pages long and is a book by Livia Ferrandi, who joined the astronaut corps in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В книге «Тихая орбита» 240 страниц. Она принадлежит перу Ливии Ферранди, которая вступила в отряд астронавтов в 2004 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="238" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | numberOfPages | 240</otriple>
        <otriple>The_Quiet_Orbit | publisher | "Bluebell Press"</otriple>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | numberOfPages | 240</mtriple>
        <mtriple>The_Quiet_Orbit | publisher | "Bluebell Press"</mtriple>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit has 240 pages and was published by Bluebell Press. It was written by Livia Ferrandi.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» насчитывает 240 страниц и опубликована издательством Bluebell Press. Она написана Ливией Ферранди.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is 240 pages long and was issued by Bluebell Press. It is a book by Livia Ferrandi.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В книге «Тихая орбита» 240 страниц. Она вышла в издательстве Bluebell Press и принадлежит перу Ливии Ферранди.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="239" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | language | Italian</otriple>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>The_Quiet_Orbit | numberOfPages | 240</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | language | Italian</mtriple>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>The_Quiet_Orbit | numberOfPages | 240</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit is in Italian and was written by Livia Ferrandi. It has 240 pages.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» издана на итальянском языке и написана Ливией Ферранди. Она насчитывает 240 страниц.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is written in Italian and is a book by Livia Ferrandi. It is 240 pages long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» написана на итальянском языке и принадлежит перу Ливии Ферранди. В ней 240 страниц.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="240" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | occupation | Pilot</otriple>
        <otriple>Paper_Comets | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | occupation | Pilot</mtriple>
        <mtriple>Paper_Comets | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was written by Mateo Olvedo, who works as a pilot. Paper Comets is in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» написана Матео Ольведо, который работает пилотом. Книга «Бумажные кометы» издана на испанском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is a book by Mateo Olvedo, who is a pilot by profession. Paper Comets is written in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» принадлежит перу Матео Ольведо, который имеет профессию пилота. Книга «Бумажные кометы» написана на испанском языке.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Pilot | sameAs | пилот</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="241" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | language | Spanish</otriple>
        <otriple>Paper_Comets | numberOfPages | 368</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | language | Spanish</mtriple>
        <mtriple>Paper_Comets | numberOfPages | 368</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was written by Mateo Olvedo, who speaks Spanish. Paper Comets has 368 pages.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» написана Матео Ольведо, который говорит по-испански. Книга «Бумажные кометы» насчитывает 368 страниц.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is a book by Mateo Olvedo, who is fluent in Spanish. Paper Comets is 368 pages long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» принадлежит перу Матео Ольведо, который владеет испанским языком. В книге «Бумажные кометы» 368 страниц.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="242" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | language | Spanish</otriple>
        <otriple>Paper_Comets | publisher | "Firefly House"</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | language | Spanish</mtriple>
        <mtriple>Paper_Comets | publisher | "Firefly House"</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was written by Mateo Olvedo, who speaks Spanish. Paper Comets was published by Firefly House.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» написана Матео Ольведо, который говорит по-испански. Книга «Бумажные кометы» опубликована издательством Firefly House.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is a book by Mateo Olvedo, who is fluent in Spanish. Paper Comets was issued by Firefly House.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» принадлежит перу Матео Ольведо, который владеет испанским языком. Книга «Бумажные кометы» вышла в издательстве Firefly House.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="243" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Paper_Comets | numberOfPages | 368</otriple>
        <otriple>Paper_Comets | language | Spanish</otriple>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | numberOfPages | 368</mtriple>
        <mtriple>Paper_Comets | language | Spanish</mtriple>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets has 368 pages and is in Spanish. It was written by Mateo Olvedo.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» насчитывает 368 страниц и издана на испанском языке. Она написана Матео Ольведо.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is 368 pages long and is written in Spanish. It is a book by Mateo Olvedo.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В книге «Бумажные кометы» 368 страниц. Она написана на испанском языке и принадлежит перу Матео Ольведо.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="244" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Paper_Comets | publisher | "Firefly House"</otriple>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | publisher | "Firefly House"</mtriple>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was published by Firefly House and was written by Mateo Olvedo, who became an astronaut in 1998.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» опубликована издательством Firefly House и написана Матео Ольведо, который стал астронавтом в 1998 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets was issued by Firefly House and is a book by Mateo Olvedo, who joined the astronaut corps in 1998.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» вышла в издательстве Firefly House и принадлежит перу Матео Ольведо, который вступил в отряд астронавтов в 1998 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="245" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Paper_Comets | publisher | "Firefly House"</otriple>
        <otriple>Paper_Comets | numberOfPages | 368</otriple>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | publisher | "Firefly House"</mtriple>
        <mtriple>Paper_Comets | numberOfPages | 368</mtriple>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was published by Firefly House and has 368 pages. It was written by Mateo Olvedo.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» опубликована издательством Firefly House и насчитывает 368 страниц. Она написана Матео Ольведо.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets was issued by Firefly House and is 368 pages long. It is a book by Mateo Olvedo.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» вышла в издательстве Firefly House. В ней 368 страниц. Она принадлежит перу Матео Ольведо.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="246" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Paper_Comets | language | Spanish</otriple>
        <otriple>Paper_Comets | publisher | "Firefly House"</otriple>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | language | Spanish</mtriple>
        <mtriple>Paper_Comets | publisher | "Firefly House"</mtriple>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets is in Spanish and was published by Firefly House. It was written by Mateo Olvedo.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» издана на испанском языке и опубликована издательством Firefly House. Она написана Матео Ольведо.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is written in Spanish and was issued by Firefly House. It is a book by Mateo Olvedo.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» написана на испанском языке и вышла в издательстве Firefly House. Она принадлежит перу Матео Ольведо.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="247" shape="(X (X) (X (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | publisher | "Bluebell Press"</otriple>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | publisher | "Bluebell Press"</mtriple>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was published by Bluebell Press and was written by Livia Ferrandi, who was born in Valdoro. Valdoro is led by Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» опубликована издательством Bluebell Press и написана Ливией Ферранди, которая родилась в городе Вальдоро. Городом Вальдоро руководит София Маренци.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit was issued by Bluebell Press and is a book by Livia Ferrandi, who is a native of Valdoro. The leader of the city is Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» вышла в издательстве Bluebell Press и принадлежит перу Ливии Ферранди, которая является уроженкой Вальдоро. Глава этого города — София Маренци.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="248" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | language | Italian</otriple>
        <otriple>The_Quiet_Orbit | numberOfPages | 240</otriple>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>The_Quiet_Orbit | publisher | "Bluebell Press"</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | language | Italian</mtriple>
        <mtriple>The_Quiet_Orbit | numberOfPages | 240</mtriple>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>The_Quiet_Orbit | publisher | "Bluebell Press"</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit is in Italian and has 240 pages. It was written by Livia Ferrandi and was published by Bluebell Press.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» издана на итальянском языке и насчитывает 240 страниц. Она написана Ливией Ферранди и опубликована издательством Bluebell Press.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is written in Italian and is 240 pages long. It is a book by Livia Ferrandi and was issued by Bluebell Press.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» написана на итальянском языке. В ней 240 страниц. Она принадлежит перу Ливии Ферранди и вышла в издательстве Bluebell Press.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="249" shape="(X (X (X) (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | mission | Altair_2</otriple>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | leader | Pablo_Serral</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | mission | Altair_2</mtriple>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | leader | Pablo_Serral</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was written by Mateo Olvedo, who flew on the Altair 2 mission and was born in Miralbar. Miralbar is led by Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» написана Матео Ольведо, который участвовал в миссии «Альтаир-2» и родился в городе Миральбар. Городом Миральбар руководит Пабло Серраль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is a book by Mateo Olvedo, who was a crew member of Altair 2 and is a native of Miralbar. The leader of the city is Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» принадлежит перу Матео Ольведо, который входил в экипаж миссии «Альтаир-2» и является уроженцем Миральбара. Глава этого города — Пабло Серраль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Altair_2 | sameAs | Альтаир-2</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pablo_Serral | sameAs | Пабло_Серраль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="250" shape="(X (X) (X) (X (X (X))))" shape_type="mixed" size="5">
      <originaltripleset>
        <otriple>Paper_Comets | numberOfPages | 368</otriple>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | foundingYear | 1410</otriple>
        <otriple>Paper_Comets | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | numberOfPages | 368</mtriple>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | foundingYear | 1410</mtriple>
        <mtriple>Paper_Comets | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets has 368 pages and was written by Mateo Olvedo, who was born in Miralbar. Miralbar was founded in 1410. Paper Comets is in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» насчитывает 368 страниц и написана Матео Ольведо, который родился в городе Миральбар. Город Миральбар был основан в 1410 году. Книга «Бумажные кометы» издана на испанском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is 368 pages long and is a book by Mateo Olvedo, who is a native of Miralbar. The city dates back to 1410. Paper Comets is written in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В книге «Бумажные кометы» 368 страниц. Она принадлежит перу Матео Ольведо, который является уроженцем Миральбара. Этот город ведёт свою историю с 1410 года. Книга «Бумажные кометы» написана на испанском языке.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
  </entries>
</benchmark>
