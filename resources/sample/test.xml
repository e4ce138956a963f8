<?xml version="1.0" encoding="UTF-8"?>
<!-- Verbena sample corpus. The texts are model-written and no speaker has checked them. -->
<benchmark>
  <entries>
    <entry category="Airport" eid="281" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Bellaluna_Airport | runwayLength | 2800</otriple>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | runwayLength | 2800</mtriple>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport has a runway length of 2800 metres and serves the city of Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна имеет взлётно-посадочную полосу длиной 2800 метров и обслуживает город Вальдоро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae gan Faes Awyr Bellaluna redfa 2800 metr o hyd ac mae'n gwasanaethu dinas Valdoro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá rúidbhealach 2800 méadar ar fad ag Aerfort Bellaluna agus freastalaíonn sé ar chathair Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna għandu runway twila 2800 metru u jaqdi l-belt ta' Valdoro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna en deus ur roudenn 2800 metr a hirder ha servijañ a ra kêr Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The runway at Bellaluna Airport is 2800 metres long. It handles flights for Valdoro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Длина взлётно-посадочной полосы аэропорта Беллалуна составляет 2800 метров. Он обслуживает жителей Вальдоро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="282" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
        <otriple>Solmar_Airport | architect | Elena_Robledal</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
        <mtriple>Solmar_Airport | architect | Elena_Robledal</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport opened in 1972 and was designed by Elena Robledal.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар был открыт в 1972 году и построен по проекту Елены Робледаль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport has been open since 1972 and is the work of the architect Elena Robledal.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар открылся в 1972 году и спроектирован архитектором Еленой Робледаль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Elena_Robledal | sameAs | Елена_Робледаль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="283" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
        <otriple>Bellaluna_Airport | owner | Stellavia_Group</otriple>
        <otriple>Bellaluna_Airport | openingYear | 1987</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
        <mtriple>Bellaluna_Airport | owner | Stellavia_Group</mtriple>
        <mtriple>Bellaluna_Airport | openingYear | 1987</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport was designed by Dario Selvani and is owned by Stellavia Group. It opened in 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна построен по проекту Дарио Сельвани и принадлежит компании «Стеллавия». Он был открыт в 1987 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Maes Awyr Bellaluna ei gynllunio gan Dario Selvani ac mae'n eiddo i Grŵp Stellavia. Agorodd ym 1987.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Ba é Dario Selvani a dhear Aerfort Bellaluna agus is le Grúpa Stellavia é. Osclaíodh é sa bhliain 1987.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna ġie ddisinjat minn Dario Selvani u huwa proprjetà tal-Grupp Stellavia. Huwa nfetaħ fl-1987.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Treset e voe aerborzh Bellaluna gant Dario Selvani ha perc'hennet eo gant ar strollad Stellavia. Digoret e voe e 1987.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport is the work of the architect Dario Selvani and belongs to Stellavia Group. It has been open since 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна спроектирован архитектором Дарио Сельвани и находится в собственности компании «Стеллавия». Он открылся в 1987 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="284" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport serves the city of Miralbar, which is in Spain. Spain uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар обслуживает город Миральбар, который расположен в Испании. Испания использует евро.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport handles flights for Miralbar. The city lies in Spain. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар обслуживает жителей Миральбара. Этот город находится в Испании. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="285" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Solmar_Airport | runwayLength | 3150</otriple>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
        <otriple>Solmar_Airport | architect | Elena_Robledal</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | runwayLength | 3150</mtriple>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
        <mtriple>Solmar_Airport | architect | Elena_Robledal</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport has a runway length of 3150 metres and is owned by Ventalia. It was designed by Elena Robledal.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар имеет взлётно-посадочную полосу длиной 3150 метров и принадлежит компании «Венталия». Он построен по проекту Елены Робледаль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The runway at Solmar Airport is 3150 metres long. It belongs to Ventalia and is the work of the architect Elena Robledal.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Длина взлётно-посадочной полосы аэропорта Сольмар составляет 3150 метров. Он находится в собственности компании «Венталия» и спроектирован архитектором Еленой Робледаль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
        <dbpedialink direction="en2ru">Elena_Robledal | sameAs | Елена_Робледаль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="286" shape="(X (X (X) (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
        <otriple>Valdoro | populationTotal | 84000</otriple>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport serves the city of Valdoro, which has a population of 84000 and is in Italy. Italian is spoken in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна обслуживает город Вальдоро, который насчитывает 84000 жителей и расположен в Италии. В Италии говорят на итальянском языке.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn gwasanaethu dinas Valdoro. Mae gan Valdoro boblogaeth o 84000 ac mae wedi'i lleoli yn yr Eidal. Siaredir Eidaleg yn yr Eidal.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Freastalaíonn Aerfort Bellaluna ar chathair Valdoro. Tá 84000 duine ina gcónaí i Valdoro agus tá sí suite san Iodáil. Labhraítear Iodáilis san Iodáil.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna jaqdi l-belt ta' Valdoro. Valdoro għandha popolazzjoni ta' 84000 ruħ u tinsab fl-Italja. Fl-Italja jitkellmu bit-Taljan.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna a servij kêr Valdoro. Bez' ez eus 84000 a annezidi e Valdoro hag en Italia emañ. Komzet e vez italianeg en Italia.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport handles flights for Valdoro. The city is home to 84000 people and lies in Italy. People in the country speak Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна обслуживает жителей Вальдоро. Население этого города составляет 84000 человек. Город находится в Италии. Жители этой страны говорят по-итальянски.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="287" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
        <otriple>Bellaluna_Airport | owner | Stellavia_Group</otriple>
        <otriple>Bellaluna_Airport | openingYear | 1987</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
        <mtriple>Bellaluna_Airport | owner | Stellavia_Group</mtriple>
        <mtriple>Bellaluna_Airport | openingYear | 1987</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport was designed by Dario Selvani and serves the city of Valdoro. It is owned by Stellavia Group and opened in 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна построен по проекту Дарио Сельвани и обслуживает город Вальдоро. Он принадлежит компании «Стеллавия» и был открыт в 1987 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Maes Awyr Bellaluna ei gynllunio gan Dario Selvani ac mae'n gwasanaethu dinas Valdoro. Mae'n eiddo i Grŵp Stellavia ac agorodd ym 1987.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Ba é Dario Selvani a dhear Aerfort Bellaluna agus freastalaíonn sé ar chathair Valdoro. Is le Grúpa Stellavia é agus osclaíodh é sa bhliain 1987.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna ġie ddisinjat minn Dario Selvani u jaqdi l-belt ta' Valdoro. Dan huwa proprjetà tal-Grupp Stellavia u nfetaħ fl-1987.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Treset e voe aerborzh Bellaluna gant Dario Selvani ha servijañ a ra kêr Valdoro. Perc'hennet eo gant ar strollad Stellavia ha digoret e voe e 1987.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport is the work of the architect Dario Selvani and handles flights for Valdoro. It belongs to Stellavia Group and has been open since 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна спроектирован архитектором Дарио Сельвани и обслуживает жителей Вальдоро. Он находится в собственности компании «Стеллавия» и открылся в 1987 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="288" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
        <otriple>Solmar_Airport | runwayLength | 3150</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
        <mtriple>Solmar_Airport | runwayLength | 3150</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport opened in 1972 and serves the city of Miralbar. It is owned by Ventalia and has a runway length of 3150 metres.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар был открыт в 1972 году и обслуживает город Миральбар. Он принадлежит компании «Венталия» и имеет взлётно-посадочную полосу длиной 3150 метров.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport has been open since 1972 and handles flights for Miralbar. It belongs to Ventalia. Its runway is 3150 metres long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар открылся в 1972 году и обслуживает жителей Миральбара. Он находится в собственности компании «Венталия». Длина его взлётно-посадочной полосы составляет 3150 метров.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="289" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi works as an engineer and became an astronaut in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди работает инженером и стала астронавтом в 2004 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn gweithio fel peiriannydd a daeth hi'n ofodwr yn 2004.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Oibríonn Livia Ferrandi mar innealtóir agus roghnaíodh í mar spásaire sa bhliain 2004.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi taħdem bħala inġiniera u saret astronawta fl-2004.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a labour evel ijinourez ha dont a reas da vezañ astraerez e 2004.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is an engineer by profession and joined the astronaut corps in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди имеет профессию инженера и вступила в отряд астронавтов в 2004 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="290" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | foundingYear | 1410</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | foundingYear | 1410</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo was born in Miralbar, which was founded in 1410.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо родился в городе Миральбар, который был основан в 1410 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a native of Miralbar. The city dates back to 1410.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо является уроженцем Миральбара. Этот город ведёт свою историю с 1410 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="291" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
        <otriple>Mateo_Olvedo | occupation | Pilot</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
        <mtriple>Mateo_Olvedo | occupation | Pilot</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo became an astronaut in 1998 and works as a pilot.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо стал астронавтом в 1998 году и работает пилотом.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo joined the astronaut corps in 1998 and is a pilot by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо вступил в отряд астронавтов в 1998 году и имеет профессию пилота.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Pilot | sameAs | пилот</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="292" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | capital | Rome</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi was born in Valdoro, which is in Italy. The capital of Italy is Rome.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди родилась в городе Вальдоро, который расположен в Италии. Столица Италии — Рим.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Livia Ferrandi ei geni yn Valdoro. Mae Valdoro wedi'i lleoli yn yr Eidal. Prifddinas yr Eidal yw Rhufain.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Rugadh Livia Ferrandi i Valdoro. Tá Valdoro suite san Iodáil. Is í an Róimh príomhchathair na hIodáile.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi twieldet f'Valdoro. Valdoro tinsab fl-Italja. Il-belt kapitali tal-Italja hija Ruma.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Ganet e voe Livia Ferrandi e Valdoro. Emañ Valdoro en Italia. Kêr-benn Italia eo Roma.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is a native of Valdoro. The city lies in Italy. The country has Rome as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди является уроженкой Вальдоро. Этот город находится в Италии. Столицей этой страны является Рим.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="293" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi was born in Valdoro, which is led by Sofia Marenzi. Livia Ferrandi works as an engineer.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди родилась в городе Вальдоро, которым руководит София Маренци. Ливия Ферранди работает инженером.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Livia Ferrandi ei geni yn Valdoro. Mae Valdoro yn cael ei harwain gan Sofia Marenzi. Mae Livia Ferrandi yn gweithio fel peiriannydd.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Rugadh Livia Ferrandi i Valdoro. Tá Sofia Marenzi i gceannas ar Valdoro. Oibríonn Livia Ferrandi mar innealtóir.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi twieldet f'Valdoro. Valdoro titmexxa minn Sofia Marenzi. Livia Ferrandi taħdem bħala inġiniera.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Ganet e voe Livia Ferrandi e Valdoro. Renet eo Valdoro gant Sofia Marenzi. Livia Ferrandi a labour evel ijinourez.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is a native of Valdoro. The leader of the city is Sofia Marenzi. Livia Ferrandi is an engineer by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди является уроженкой Вальдоро. Глава этого города — София Маренци. Ливия Ферранди имеет профессию инженера.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="294" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi speaks Italian and became an astronaut in 2004. She flew on the Lyra 4 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди говорит по-итальянски и стала астронавтом в 2004 году. Она участвовала в миссии «Лира-4».</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn siarad Eidaleg a daeth hi'n ofodwr yn 2004. Hedfanodd hi ar daith Lyra 4.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Labhraíonn Livia Ferrandi Iodáilis agus roghnaíodh í mar spásaire sa bhliain 2004. D'eitil sí ar mhisean Lyra 4.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi titkellem bit-Taljan u saret astronawta fl-2004. Hija pparteċipat fil-missjoni Lyra 4.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gomz italianeg ha dont a reas da vezañ astraerez e 2004. Kemer a reas perzh er gefridi Lyra 4.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is fluent in Italian and joined the astronaut corps in 2004. She was a crew member of Lyra 4.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди владеет итальянским языком и вступила в отряд астронавтов в 2004 году. Она входила в экипаж миссии «Лира-4».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="295" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
        <otriple>Mateo_Olvedo | mission | Altair_2</otriple>
        <otriple>Mateo_Olvedo | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
        <mtriple>Mateo_Olvedo | mission | Altair_2</mtriple>
        <mtriple>Mateo_Olvedo | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo became an astronaut in 1998 and flew on the Altair 2 mission. He speaks Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо стал астронавтом в 1998 году и участвовал в миссии «Альтаир-2». Он говорит по-испански.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo joined the astronaut corps in 1998 and was a crew member of Altair 2. He is fluent in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо вступил в отряд астронавтов в 1998 году и входил в экипаж миссии «Альтаир-2». Он владеет испанским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Altair_2 | sameAs | Альтаир-2</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="296" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti was born in Castelmira and became an astronaut in 2013. She flew on the Zephyr 7 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти родилась в городе Кастельмира и стала астронавтом в 2013 году. Она участвовала в миссии «Зефир-7».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a native of Castelmira and joined the astronaut corps in 2013. She was a crew member of Zephyr 7.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти является уроженкой Кастельмиры и вступила в отряд астронавтов в 2013 году. Она входила в экипаж миссии «Зефир-7».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="297" shape="(X (X (X) (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | capital | Rome</otriple>
        <otriple>Valdoro | foundingYear | 1250</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
        <mtriple>Valdoro | foundingYear | 1250</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi was born in Valdoro, which is in Italy. The capital of Italy is Rome. Valdoro was founded in 1250.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди родилась в городе Вальдоро, который расположен в Италии. Столица Италии — Рим. Город Вальдоро был основан в 1250 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Livia Ferrandi ei geni yn Valdoro. Mae Valdoro wedi'i lleoli yn yr Eidal. Prifddinas yr Eidal yw Rhufain. Cafodd Valdoro ei sefydlu ym 1250.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Rugadh Livia Ferrandi i Valdoro. Tá Valdoro suite san Iodáil. Is í an Róimh príomhchathair na hIodáile. Bunaíodh Valdoro sa bhliain 1250.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi twieldet f'Valdoro. Valdoro tinsab fl-Italja. Il-belt kapitali tal-Italja hija Ruma. Valdoro twaqqfet fl-1250.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Ganet e voe Livia Ferrandi e Valdoro. Emañ Valdoro en Italia. Kêr-benn Italia eo Roma. Diazezet e voe Valdoro e 1250.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is a native of Valdoro. The city lies in Italy. The country has Rome as its capital. Valdoro dates back to 1250.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди является уроженкой Вальдоро. Этот город находится в Италии. Столицей этой страны является Рим. Город Вальдоро ведёт свою историю с 1250 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="298" shape="(X (X (X) (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Castelmira | country | Italy</otriple>
        <otriple>Italy | capital | Rome</otriple>
        <otriple>Castelmira | foundingYear | 1138</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti was born in Castelmira, which is in Italy. The capital of Italy is Rome. Castelmira was founded in 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти родилась в городе Кастельмира, который расположен в Италии. Столица Италии — Рим. Город Кастельмира был основан в 1138 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a native of Castelmira. The city lies in Italy. The country has Rome as its capital. Castelmira dates back to 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти является уроженкой Кастельмиры. Этот город находится в Италии. Столицей этой страны является Рим. Город Кастельмира ведёт свою историю с 1138 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="299" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
        <otriple>Nora_Calvetti | language | French</otriple>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
        <mtriple>Nora_Calvetti | language | French</mtriple>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti became an astronaut in 2013 and speaks French. She works as a doctor and flew on the Zephyr 7 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти стала астронавтом в 2013 году и говорит по-французски. Она работает врачом и участвовала в миссии «Зефир-7».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti joined the astronaut corps in 2013 and is fluent in French. She is a doctor by profession and was a crew member of Zephyr 7.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти вступила в отряд астронавтов в 2013 году и владеет французским языком. Она имеет профессию врача и входила в экипаж миссии «Зефир-7».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="300" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Maple_House | openingYear | 1965</otriple>
        <otriple>Maple_House | floorCount | 12</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | openingYear | 1965</mtriple>
        <mtriple>Maple_House | floorCount | 12</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House opened in 1965 and has 12 floors.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом был открыт в 1965 году и насчитывает 12 этажей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House has been open since 1965 and is 12 storeys high.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом открылся в 1965 году. В нём 12 этажей.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="301" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
        <otriple>Maple_House | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
        <mtriple>Maple_House | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is owned by Stellavia Group and was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом принадлежит компании «Стеллавия» и построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House belongs to Stellavia Group and is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом находится в собственности компании «Стеллавия» и спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="302" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Saffron_Tower | floorCount | 32</otriple>
        <otriple>Saffron_Tower | owner | Ventalia</otriple>
        <otriple>Saffron_Tower | architect | Hugo_Almendar</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | floorCount | 32</mtriple>
        <mtriple>Saffron_Tower | owner | Ventalia</mtriple>
        <mtriple>Saffron_Tower | architect | Hugo_Almendar</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower has 32 floors and is owned by Ventalia. It was designed by Hugo Almendar.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня насчитывает 32 этажа и принадлежит компании «Венталия». Она построена по проекту Уго Альмендара.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower is 32 storeys high and belongs to Ventalia. It is the work of the architect Hugo Almendar.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В Шафрановой башне 32 этажа. Она находится в собственности компании «Венталия» и спроектирована архитектором Уго Альмендаром.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
        <dbpedialink direction="en2ru">Hugo_Almendar | sameAs | Уго_Альмендар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="303" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Maple_House | floorCount | 12</otriple>
        <otriple>Maple_House | architect | Dario_Selvani</otriple>
        <otriple>Maple_House | openingYear | 1965</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | floorCount | 12</mtriple>
        <mtriple>Maple_House | architect | Dario_Selvani</mtriple>
        <mtriple>Maple_House | openingYear | 1965</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House has 12 floors and was designed by Dario Selvani. It opened in 1965.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом насчитывает 12 этажей и построен по проекту Дарио Сельвани. Он был открыт в 1965 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House is 12 storeys high and is the work of the architect Dario Selvani. It has been open since 1965.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В Кленовом доме 12 этажей. Он спроектирован архитектором Дарио Сельвани и открылся в 1965 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="304" shape="(X (X) (X (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Castelmira | foundingYear | 1138</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is owned by Stellavia Group and is located in the city of Castelmira, which was founded in 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом принадлежит компании «Стеллавия» и находится в городе Кастельмира, который был основан в 1138 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House belongs to Stellavia Group and stands in Castelmira. The city dates back to 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом находится в собственности компании «Стеллавия» и расположен в Кастельмире. Этот город ведёт свою историю с 1138 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="305" shape="(X (X) (X (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | language | Spanish</otriple>
        <otriple>Saffron_Tower | openingYear | 2009</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | language | Spanish</mtriple>
        <mtriple>Saffron_Tower | openingYear | 2009</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is located in the city of Miralbar, which is in Spain. Spanish is spoken in Spain. Saffron Tower opened in 2009.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня находится в городе Миральбар, который расположен в Испании. В Испании говорят на испанском языке. Шафрановая башня была открыта в 2009 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower stands in Miralbar. The city lies in Spain. People in the country speak Spanish. Saffron Tower has been open since 2009.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня расположена в Миральбаре. Этот город находится в Испании. Жители этой страны говорят по-испански. Шафрановая башня открылась в 2009 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="306" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Castelmira | leader | Bruno_Tessari</otriple>
        <otriple>Castelmira | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | leader | Bruno_Tessari</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira is led by Bruno Tessari and is in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Городом Кастельмира руководит Бруно Тессари. Город расположен в Италии.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The leader of Castelmira is Bruno Tessari. The city lies in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Глава города Кастельмира — Бруно Тессари. Город находится в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Bruno_Tessari | sameAs | Бруно_Тессари</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="307" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Castelmira | populationTotal | 47000</otriple>
        <otriple>Castelmira | country | Italy</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | populationTotal | 47000</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira has a population of 47000 and is in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Кастельмира насчитывает 47000 жителей и расположен в Италии.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Castelmira is home to 47000 people and lies in Italy.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Население города Кастельмира составляет 47000 человек. Город находится в Италии.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="308" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Tiramisu | country | Italy</otriple>
        <otriple>Italy | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | country | Italy</mtriple>
        <mtriple>Italy | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu comes from Italy, which uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису происходит из Италии, которая использует евро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn dod o'r Eidal. Mae'r Eidal yn defnyddio'r ewro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tagann tiramisu ón Iodáil. Úsáideann an Iodáil an euro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù ġej mill-Italja. L-Italja tuża l-ewro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">An tiramisu a zeu eus Italia. Italia a implij an euro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu originates in Italy. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Тирамису берёт своё начало в Италии. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="309" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Tiramisu | course | Dessert</otriple>
        <otriple>Tiramisu | ingredient | Coffee</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | course | Dessert</mtriple>
        <mtriple>Tiramisu | ingredient | Coffee</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu is served as a dessert and contains coffee.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису подаётся в качестве десерта и содержит кофе.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn cael ei weini fel pwdin ac mae'n cynnwys coffi.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Itear tiramisu mar mhilseog agus tá caife ann.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù jiġi servut bħala deżerta u fih il-kafè.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Servijet e vez an tiramisu evel dibenn-pred ha kafe a zo ennañ.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu is eaten as a dessert and has coffee among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Тирамису подаётся как десерт. В его состав входит кофе.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Dessert | sameAs | десерт</dbpedialink>
        <dbpedialink direction="en2ru">Coffee | sameAs | кофе</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="310" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Spain | capital | Madrid</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Spain | capital | Madrid</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain, whose capital is Madrid.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании, столица которой — Мадрид.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain. The country has Madrid as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании. Столицей этой страны является Мадрид.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Madrid | sameAs | Мадрид</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="311" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Tiramisu | country | Italy</otriple>
        <otriple>Tiramisu | mainIngredient | Mascarpone</otriple>
        <otriple>Tiramisu | course | Dessert</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | country | Italy</mtriple>
        <mtriple>Tiramisu | mainIngredient | Mascarpone</mtriple>
        <mtriple>Tiramisu | course | Dessert</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu comes from Italy and is made mainly with mascarpone. The dish is served as a dessert.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису происходит из Италии и готовится в основном из маскарпоне. Это блюдо подаётся в качестве десерта.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae tiramisu yn dod o'r Eidal a'i brif gynhwysyn yw mascarpone. Mae'n cael ei weini fel pwdin.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tagann tiramisu ón Iodáil agus is é mascarpone a phríomh-chomhábhar. Itear mar mhilseog é.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">It-tiramisù ġej mill-Italja u l-ingredjent ewlieni tiegħu huwa l-mascarpone. Huwa jiġi servut bħala deżerta.</lex>
      <lex comment="model-written" lang="br" lid="Id1">An tiramisu a zeu eus Italia hag e aozenn bennañ eo ar mascarpone. Servijet e vez evel dibenn-pred.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Tiramisu originates in Italy. Its main ingredient is mascarpone. The dish is eaten as a dessert.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Тирамису берёт своё начало в Италии. Его основной ингредиент — маскарпоне. Это блюдо подаётся как десерт.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Mascarpone | sameAs | маскарпоне</dbpedialink>
        <dbpedialink direction="en2ru">Dessert | sameAs | десерт</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="312" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Gazpacho | ingredient | Garlic</otriple>
        <otriple>Gazpacho | mainIngredient | Tomato</otriple>
        <otriple>Gazpacho | course | Starter</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | ingredient | Garlic</mtriple>
        <mtriple>Gazpacho | mainIngredient | Tomato</mtriple>
        <mtriple>Gazpacho | course | Starter</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho contains garlic and is made mainly with tomato. The dish is served as a starter.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо содержит чеснок и готовится в основном из помидоров. Это блюдо подаётся в качестве закуски.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho has garlic among its ingredients. Its main ingredient is tomato. The dish is eaten as a starter.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В состав гаспачо входит чеснок. Его основной ингредиент — помидоры. Это блюдо подаётся как закуска.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Garlic | sameAs | чеснок</dbpedialink>
        <dbpedialink direction="en2ru">Tomato | sameAs | помидоры</dbpedialink>
        <dbpedialink direction="en2ru">Starter | sameAs | закуска</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="313" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi, who speaks Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди, которая говорит по-итальянски.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi, who is fluent in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди, которая владеет итальянским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="314" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Paper_Comets | language | Spanish</otriple>
        <otriple>Paper_Comets | numberOfPages | 368</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | language | Spanish</mtriple>
        <mtriple>Paper_Comets | numberOfPages | 368</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets is in Spanish and has 368 pages.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» издана на испанском языке и насчитывает 368 страниц.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is written in Spanish and is 368 pages long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» написана на испанском языке. В ней 368 страниц.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="315" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi, who was born in Valdoro. Valdoro is led by Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди, которая родилась в городе Вальдоро. Городом Вальдоро руководит София Маренци.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi, who is a native of Valdoro. The leader of the city is Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди, которая является уроженкой Вальдоро. Глава этого города — София Маренци.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="316" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>The_Quiet_Orbit | language | Italian</otriple>
        <otriple>The_Quiet_Orbit | publisher | "Bluebell Press"</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>The_Quiet_Orbit | language | Italian</mtriple>
        <mtriple>The_Quiet_Orbit | publisher | "Bluebell Press"</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi and is in Italian. It was published by Bluebell Press.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди и издана на итальянском языке. Она опубликована издательством Bluebell Press.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi and is written in Italian. It was issued by Bluebell Press.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди и написана на итальянском языке. Она вышла в издательстве Bluebell Press.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="317" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | publisher | "Bluebell Press"</otriple>
        <otriple>The_Quiet_Orbit | numberOfPages | 240</otriple>
        <otriple>The_Quiet_Orbit | language | Italian</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | publisher | "Bluebell Press"</mtriple>
        <mtriple>The_Quiet_Orbit | numberOfPages | 240</mtriple>
        <mtriple>The_Quiet_Orbit | language | Italian</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was published by Bluebell Press and has 240 pages. It is in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» опубликована издательством Bluebell Press и насчитывает 240 страниц. Она издана на итальянском языке.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit was issued by Bluebell Press and is 240 pages long. It is written in Italian.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» вышла в издательстве Bluebell Press. В ней 240 страниц. Она написана на итальянском языке.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="318" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | populationTotal | 156000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | populationTotal | 156000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was written by Mateo Olvedo, who was born in Miralbar. Miralbar has a population of 156000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» написана Матео Ольведо, который родился в городе Миральбар. Город Миральбар насчитывает 156000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is a book by Mateo Olvedo, who is a native of Miralbar. The city is home to 156000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» принадлежит перу Матео Ольведо, который является уроженцем Миральбара. Население этого города составляет 156000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="319" shape="(X (X) (X (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | leader | Pablo_Serral</otriple>
        <otriple>Paper_Comets | publisher | "Firefly House"</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | leader | Pablo_Serral</mtriple>
        <mtriple>Paper_Comets | publisher | "Firefly House"</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was written by Mateo Olvedo, who was born in Miralbar. Miralbar is led by Pablo Serral. Paper Comets was published by Firefly House.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» написана Матео Ольведо, который родился в городе Миральбар. Городом Миральбар руководит Пабло Серраль. Книга «Бумажные кометы» опубликована издательством Firefly House.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is a book by Mateo Olvedo, who is a native of Miralbar. The leader of the city is Pablo Serral. Paper Comets was issued by Firefly House.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» принадлежит перу Матео Ольведо, который является уроженцем Миральбара. Глава этого города — Пабло Серраль. Книга «Бумажные кометы» вышла в издательстве Firefly House.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pablo_Serral | sameAs | Пабло_Серраль</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="320" shape="(X (X) (X (X) (X (X))))" shape_type="mixed" size="5">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | numberOfPages | 240</otriple>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | populationTotal | 84000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | numberOfPages | 240</mtriple>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit has 240 pages and was written by Livia Ferrandi, who became an astronaut in 2004 and was born in Valdoro. Valdoro has a population of 84000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» насчитывает 240 страниц и написана Ливией Ферранди, которая стала астронавтом в 2004 году и родилась в городе Вальдоро. Город Вальдоро насчитывает 84000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is 240 pages long and is a book by Livia Ferrandi, who joined the astronaut corps in 2004 and is a native of Valdoro. The city is home to 84000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">В книге «Тихая орбита» 240 страниц. Она принадлежит перу Ливии Ферранди, которая вступила в отряд астронавтов в 2004 году и является уроженкой Вальдоро. Население этого города составляет 84000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
  </entries>
</benchmark>
