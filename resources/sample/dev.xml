<?xml version="1.0" encoding="UTF-8"?>
<!-- Verbena sample corpus. The texts are model-written and no speaker has checked them. -->
<benchmark>
  <entries>
    <entry category="Airport" eid="251" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
        <otriple>Valdoro | populationTotal | 84000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport serves the city of Valdoro, which has a population of 84000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна обслуживает город Вальдоро, который насчитывает 84000 жителей.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn gwasanaethu dinas Valdoro. Mae gan Valdoro boblogaeth o 84000.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Freastalaíonn Aerfort Bellaluna ar chathair Valdoro. Tá 84000 duine ina gcónaí i Valdoro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna jaqdi l-belt ta' Valdoro. Valdoro għandha popolazzjoni ta' 84000 ruħ.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna a servij kêr Valdoro. Bez' ez eus 84000 a annezidi e Valdoro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport handles flights for Valdoro. The city is home to 84000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна обслуживает жителей Вальдоро. Население этого города составляет 84000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="252" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Bellaluna_Airport | runwayLength | 2800</otriple>
        <otriple>Bellaluna_Airport | owner | Stellavia_Group</otriple>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | runwayLength | 2800</mtriple>
        <mtriple>Bellaluna_Airport | owner | Stellavia_Group</mtriple>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport has a runway length of 2800 metres and is owned by Stellavia Group. It was designed by Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна имеет взлётно-посадочную полосу длиной 2800 метров и принадлежит компании «Стеллавия». Он построен по проекту Дарио Сельвани.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae gan Faes Awyr Bellaluna redfa 2800 metr o hyd ac mae'n eiddo i Grŵp Stellavia. Cafodd ei gynllunio gan Dario Selvani.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá rúidbhealach 2800 méadar ar fad ag Aerfort Bellaluna agus is le Grúpa Stellavia é. Ba é Dario Selvani a dhear é.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna għandu runway twila 2800 metru u huwa proprjetà tal-Grupp Stellavia. Huwa ġie ddisinjat minn Dario Selvani.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna en deus ur roudenn 2800 metr a hirder ha perc'hennet eo gant ar strollad Stellavia. Treset e voe gant Dario Selvani.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The runway at Bellaluna Airport is 2800 metres long. It belongs to Stellavia Group and is the work of the architect Dario Selvani.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Длина взлётно-посадочной полосы аэропорта Беллалуна составляет 2800 метров. Он находится в собственности компании «Стеллавия» и спроектирован архитектором Дарио Сельвани.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="253" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Solmar_Airport | architect | Elena_Robledal</otriple>
        <otriple>Solmar_Airport | owner | Ventalia</otriple>
        <otriple>Solmar_Airport | openingYear | 1972</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | architect | Elena_Robledal</mtriple>
        <mtriple>Solmar_Airport | owner | Ventalia</mtriple>
        <mtriple>Solmar_Airport | openingYear | 1972</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport was designed by Elena Robledal and is owned by Ventalia. It opened in 1972.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар построен по проекту Елены Робледаль и принадлежит компании «Венталия». Он был открыт в 1972 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport is the work of the architect Elena Robledal and belongs to Ventalia. It has been open since 1972.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар спроектирован архитектором Еленой Робледаль и находится в собственности компании «Венталия». Он открылся в 1972 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Elena_Robledal | sameAs | Елена_Робледаль</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="254" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Bellaluna_Airport | cityServed | Valdoro</otriple>
        <otriple>Bellaluna_Airport | architect | Dario_Selvani</otriple>
        <otriple>Bellaluna_Airport | runwayLength | 2800</otriple>
        <otriple>Bellaluna_Airport | openingYear | 1987</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Bellaluna_Airport | cityServed | Valdoro</mtriple>
        <mtriple>Bellaluna_Airport | architect | Dario_Selvani</mtriple>
        <mtriple>Bellaluna_Airport | runwayLength | 2800</mtriple>
        <mtriple>Bellaluna_Airport | openingYear | 1987</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Bellaluna Airport serves the city of Valdoro and was designed by Dario Selvani. It has a runway length of 2800 metres and opened in 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Беллалуна обслуживает город Вальдоро и построен по проекту Дарио Сельвани. Он имеет взлётно-посадочную полосу длиной 2800 метров и был открыт в 1987 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Maes Awyr Bellaluna yn gwasanaethu dinas Valdoro a chafodd ei gynllunio gan Dario Selvani. Mae ganddo redfa 2800 metr o hyd ac agorodd ym 1987.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Freastalaíonn Aerfort Bellaluna ar chathair Valdoro agus ba é Dario Selvani a dhear é. Tá rúidbhealach 2800 méadar ar fad aige agus osclaíodh é sa bhliain 1987.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-Ajruport ta' Bellaluna jaqdi l-belt ta' Valdoro u ġie ddisinjat minn Dario Selvani. Huwa għandu runway twila 2800 metru u nfetaħ fl-1987.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aerborzh Bellaluna a servij kêr Valdoro ha treset e voe gant Dario Selvani. Ur roudenn 2800 metr a hirder en deus ha digoret e voe e 1987.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Bellaluna Airport handles flights for Valdoro and is the work of the architect Dario Selvani. Its runway is 2800 metres long. It has been open since 1987.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Беллалуна обслуживает жителей Вальдоро и спроектирован архитектором Дарио Сельвани. Длина его взлётно-посадочной полосы составляет 2800 метров. Он открылся в 1987 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Bellaluna_Airport | sameAs | Аэропорт_Беллалуна</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Airport" eid="255" shape="(X (X (X) (X (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Solmar_Airport | cityServed | Miralbar</otriple>
        <otriple>Miralbar | populationTotal | 156000</otriple>
        <otriple>Miralbar | country | Spain</otriple>
        <otriple>Spain | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Solmar_Airport | cityServed | Miralbar</mtriple>
        <mtriple>Miralbar | populationTotal | 156000</mtriple>
        <mtriple>Miralbar | country | Spain</mtriple>
        <mtriple>Spain | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Solmar Airport serves the city of Miralbar, which has a population of 156000 and is in Spain. Spain uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Аэропорт Сольмар обслуживает город Миральбар, который насчитывает 156000 жителей и расположен в Испании. Испания использует евро.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Solmar Airport handles flights for Miralbar. The city is home to 156000 people and lies in Spain. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Аэропорт Сольмар обслуживает жителей Миральбара. Население этого города составляет 156000 человек. Город находится в Испании. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Solmar_Airport | sameAs | Аэропорт_Сольмар</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="256" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi works as an engineer and flew on the Lyra 4 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди работает инженером и участвовала в миссии «Лира-4».</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn gweithio fel peiriannydd a hedfanodd hi ar daith Lyra 4.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Oibríonn Livia Ferrandi mar innealtóir agus d'eitil sí ar mhisean Lyra 4.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi taħdem bħala inġiniera u pparteċipat fil-missjoni Lyra 4.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a labour evel ijinourez ha kemer a reas perzh er gefridi Lyra 4.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is an engineer by profession and was a crew member of Lyra 4.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди имеет профессию инженера и входила в экипаж миссии «Лира-4».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="257" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Livia_Ferrandi | language | Italian</otriple>
        <otriple>Livia_Ferrandi | selectionYear | 2004</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | language | Italian</mtriple>
        <mtriple>Livia_Ferrandi | selectionYear | 2004</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi speaks Italian and became an astronaut in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди говорит по-итальянски и стала астронавтом в 2004 году.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae Livia Ferrandi yn siarad Eidaleg a daeth hi'n ofodwr yn 2004.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Labhraíonn Livia Ferrandi Iodáilis agus roghnaíodh í mar spásaire sa bhliain 2004.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi titkellem bit-Taljan u saret astronawta fl-2004.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Livia Ferrandi a gomz italianeg ha dont a reas da vezañ astraerez e 2004.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is fluent in Italian and joined the astronaut corps in 2004.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди владеет итальянским языком и вступила в отряд астронавтов в 2004 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Italian | sameAs | итальянский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="258" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Mateo_Olvedo | selectionYear | 1998</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Mateo_Olvedo | selectionYear | 1998</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo was born in Miralbar and became an astronaut in 1998.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо родился в городе Миральбар и стал астронавтом в 1998 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo is a native of Miralbar and joined the astronaut corps in 1998.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо является уроженцем Миральбара и вступил в отряд астронавтов в 1998 году.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="259" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Mateo_Olvedo | mission | Altair_2</otriple>
        <otriple>Mateo_Olvedo | language | Spanish</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Mateo_Olvedo | mission | Altair_2</mtriple>
        <mtriple>Mateo_Olvedo | language | Spanish</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Mateo Olvedo flew on the Altair 2 mission and speaks Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Матео Ольведо участвовал в миссии «Альтаир-2» и говорит по-испански.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Mateo Olvedo was a crew member of Altair 2 and is fluent in Spanish.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Матео Ольведо входил в экипаж миссии «Альтаир-2» и владеет испанским языком.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Altair_2 | sameAs | Альтаир-2</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="260" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
        <otriple>Castelmira | leader | Bruno_Tessari</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
        <mtriple>Castelmira | leader | Bruno_Tessari</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti was born in Castelmira, which is led by Bruno Tessari.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти родилась в городе Кастельмира, которым руководит Бруно Тессари.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a native of Castelmira. The leader of the city is Bruno Tessari.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти является уроженкой Кастельмиры. Глава этого города — Бруно Тессари.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Bruno_Tessari | sameAs | Бруно_Тессари</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="261" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Nora_Calvetti | language | French</otriple>
        <otriple>Nora_Calvetti | mission | Zephyr_7</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | language | French</mtriple>
        <mtriple>Nora_Calvetti | mission | Zephyr_7</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti speaks French and flew on the Zephyr 7 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти говорит по-французски и участвовала в миссии «Зефир-7».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is fluent in French and was a crew member of Zephyr 7.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти владеет французским языком и входила в экипаж миссии «Зефир-7».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">French | sameAs | французский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Zephyr_7 | sameAs | Зефир-7</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="262" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | country | Italy</otriple>
        <otriple>Italy | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | country | Italy</mtriple>
        <mtriple>Italy | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Livia Ferrandi was born in Valdoro, which is in Italy. Italy uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Ливия Ферранди родилась в городе Вальдоро, который расположен в Италии. Италия использует евро.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Cafodd Livia Ferrandi ei geni yn Valdoro. Mae Valdoro wedi'i lleoli yn yr Eidal. Mae'r Eidal yn defnyddio'r ewro.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Rugadh Livia Ferrandi i Valdoro. Tá Valdoro suite san Iodáil. Úsáideann an Iodáil an euro.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Livia Ferrandi twieldet f'Valdoro. Valdoro tinsab fl-Italja. L-Italja tuża l-ewro.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Ganet e voe Livia Ferrandi e Valdoro. Emañ Valdoro en Italia. Italia a implij an euro.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Livia Ferrandi is a native of Valdoro. The city lies in Italy. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Ливия Ферранди является уроженкой Вальдоро. Этот город находится в Италии. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Astronaut" eid="263" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Nora_Calvetti | occupation | Doctor</otriple>
        <otriple>Nora_Calvetti | selectionYear | 2013</otriple>
        <otriple>Nora_Calvetti | birthPlace | Castelmira</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Nora_Calvetti | occupation | Doctor</mtriple>
        <mtriple>Nora_Calvetti | selectionYear | 2013</mtriple>
        <mtriple>Nora_Calvetti | birthPlace | Castelmira</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Nora Calvetti works as a doctor and became an astronaut in 2013. She was born in Castelmira.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Нора Кальветти работает врачом и стала астронавтом в 2013 году. Она родилась в городе Кастельмира.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Nora Calvetti is a doctor by profession and joined the astronaut corps in 2013. She is a native of Castelmira.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Нора Кальветти имеет профессию врача и вступила в отряд астронавтов в 2013 году. Она является уроженкой Кастельмиры.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Nora_Calvetti | sameAs | Нора_Кальветти</dbpedialink>
        <dbpedialink direction="en2ru">Doctor | sameAs | врач</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="264" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Saffron_Tower | location | Miralbar</otriple>
        <otriple>Saffron_Tower | floorCount | 32</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | location | Miralbar</mtriple>
        <mtriple>Saffron_Tower | floorCount | 32</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower is located in the city of Miralbar and has 32 floors.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня находится в городе Миральбар и насчитывает 32 этажа.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower stands in Miralbar and is 32 storeys high.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня расположена в Миральбаре. В ней 32 этажа.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="265" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>Saffron_Tower | architect | Hugo_Almendar</otriple>
        <otriple>Saffron_Tower | owner | Ventalia</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | architect | Hugo_Almendar</mtriple>
        <mtriple>Saffron_Tower | owner | Ventalia</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower was designed by Hugo Almendar and is owned by Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня построена по проекту Уго Альмендара и принадлежит компании «Венталия».</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower is the work of the architect Hugo Almendar and belongs to Ventalia.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня спроектирована архитектором Уго Альмендаром и находится в собственности компании «Венталия».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Hugo_Almendar | sameAs | Уго_Альмендар</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="266" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Saffron_Tower | openingYear | 2009</otriple>
        <otriple>Saffron_Tower | owner | Ventalia</otriple>
        <otriple>Saffron_Tower | floorCount | 32</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Saffron_Tower | openingYear | 2009</mtriple>
        <mtriple>Saffron_Tower | owner | Ventalia</mtriple>
        <mtriple>Saffron_Tower | floorCount | 32</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Saffron Tower opened in 2009 and is owned by Ventalia. It has 32 floors.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Шафрановая башня была открыта в 2009 году и принадлежит компании «Венталия». Она насчитывает 32 этажа.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Saffron Tower has been open since 2009 and belongs to Ventalia. It is 32 storeys high.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Шафрановая башня открылась в 2009 году и находится в собственности компании «Венталия». В ней 32 этажа.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Saffron_Tower | sameAs | Шафрановая_башня</dbpedialink>
        <dbpedialink direction="en2ru">Ventalia | sameAs | Венталия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="267" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Castelmira | country | Italy</otriple>
        <otriple>Italy | currency | Euro</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Castelmira | country | Italy</mtriple>
        <mtriple>Italy | currency | Euro</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is located in the city of Castelmira, which is in Italy. Italy uses the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом находится в городе Кастельмира, который расположен в Италии. Италия использует евро.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House stands in Castelmira. The city lies in Italy. The currency of the country is the euro.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом расположен в Кастельмире. Этот город находится в Италии. Валютой этой страны является евро.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Euro | sameAs | евро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Building" eid="268" shape="(X (X) (X) (X) (X))" shape_type="sibling" size="4">
      <originaltripleset>
        <otriple>Maple_House | owner | Stellavia_Group</otriple>
        <otriple>Maple_House | location | Castelmira</otriple>
        <otriple>Maple_House | architect | Dario_Selvani</otriple>
        <otriple>Maple_House | floorCount | 12</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Maple_House | owner | Stellavia_Group</mtriple>
        <mtriple>Maple_House | location | Castelmira</mtriple>
        <mtriple>Maple_House | architect | Dario_Selvani</mtriple>
        <mtriple>Maple_House | floorCount | 12</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Maple House is owned by Stellavia Group and is located in the city of Castelmira. It was designed by Dario Selvani and has 12 floors.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Кленовый дом принадлежит компании «Стеллавия» и находится в городе Кастельмира. Он построен по проекту Дарио Сельвани и насчитывает 12 этажей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Maple House belongs to Stellavia Group and stands in Castelmira. It is the work of the architect Dario Selvani and is 12 storeys high.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Кленовый дом находится в собственности компании «Стеллавия» и расположен в Кастельмире. Он спроектирован архитектором Дарио Сельвани. В нём 12 этажей.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Maple_House | sameAs | Кленовый_дом</dbpedialink>
        <dbpedialink direction="en2ru">Stellavia_Group | sameAs | Стеллавия</dbpedialink>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Dario_Selvani | sameAs | Дарио_Сельвани</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="269" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Valdoro | populationTotal | 84000</otriple>
        <otriple>Valdoro | foundingYear | 1250</otriple>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
        <mtriple>Valdoro | foundingYear | 1250</mtriple>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Valdoro has a population of 84000 and was founded in 1250. The city is led by Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Вальдоро насчитывает 84000 жителей и был основан в 1250 году. Городом руководит София Маренци.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Mae gan Valdoro boblogaeth o 84000 a chafodd ei sefydlu ym 1250. Mae'n cael ei harwain gan Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Tá 84000 duine ina gcónaí i Valdoro agus bunaíodh í sa bhliain 1250. Tá Sofia Marenzi i gceannas uirthi.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">Valdoro għandha popolazzjoni ta' 84000 ruħ u twaqqfet fl-1250. Hija titmexxa minn Sofia Marenzi.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Bez' ez eus 84000 a annezidi e Valdoro ha diazezet e voe e 1250. Renet eo gant Sofia Marenzi.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Valdoro is home to 84000 people and dates back to 1250. The city's leader is Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Население города Вальдоро составляет 84000 человек. Город ведёт свою историю с 1250 года. Глава города — София Маренци.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="City" eid="270" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Castelmira | country | Italy</otriple>
        <otriple>Castelmira | populationTotal | 47000</otriple>
        <otriple>Castelmira | foundingYear | 1138</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Castelmira | country | Italy</mtriple>
        <mtriple>Castelmira | populationTotal | 47000</mtriple>
        <mtriple>Castelmira | foundingYear | 1138</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Castelmira is in Italy and has a population of 47000. The city was founded in 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Город Кастельмира расположен в Италии и насчитывает 47000 жителей. Город был основан в 1138 году.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Castelmira lies in Italy and is home to 47000 people. The city dates back to 1138.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Город Кастельмира находится в Италии. Население города составляет 47000 человек. Город ведёт свою историю с 1138 года.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Castelmira | sameAs | Кастельмира</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="271" shape="(X (X (X) (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Spain | language | Spanish</otriple>
        <otriple>Spain | capital | Madrid</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Spain | language | Spanish</mtriple>
        <mtriple>Spain | capital | Madrid</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain, where Spanish is spoken. The capital of Spain is Madrid.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании, где говорят на испанском языке. Столица Испании — Мадрид.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain. People in the country speak Spanish. The country has Madrid as its capital.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании. Жители этой страны говорят по-испански. Её столицей является Мадрид.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
        <dbpedialink direction="en2ru">Madrid | sameAs | Мадрид</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="272" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Gazpacho | country | Spain</otriple>
        <otriple>Gazpacho | mainIngredient | Tomato</otriple>
        <otriple>Gazpacho | ingredient | Garlic</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Gazpacho | country | Spain</mtriple>
        <mtriple>Gazpacho | mainIngredient | Tomato</mtriple>
        <mtriple>Gazpacho | ingredient | Garlic</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Gazpacho comes from Spain and is made mainly with tomato. The dish contains garlic.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Гаспачо происходит из Испании и готовится в основном из помидоров. Это блюдо содержит чеснок.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Gazpacho originates in Spain. Its main ingredient is tomato. The dish has garlic among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Гаспачо берёт своё начало в Испании. Его основной ингредиент — помидоры. В его состав входит чеснок.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Gazpacho | sameAs | Гаспачо</dbpedialink>
        <dbpedialink direction="en2ru">Spain | sameAs | Испания</dbpedialink>
        <dbpedialink direction="en2ru">Tomato | sameAs | помидоры</dbpedialink>
        <dbpedialink direction="en2ru">Garlic | sameAs | чеснок</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="Food" eid="273" shape="(X (X) (X) (X (X)))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Tiramisu | mainIngredient | Mascarpone</otriple>
        <otriple>Tiramisu | country | Italy</otriple>
        <otriple>Italy | capital | Rome</otriple>
        <otriple>Tiramisu | ingredient | Coffee</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Tiramisu | mainIngredient | Mascarpone</mtriple>
        <mtriple>Tiramisu | country | Italy</mtriple>
        <mtriple>Italy | capital | Rome</mtriple>
        <mtriple>Tiramisu | ingredient | Coffee</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Tiramisu is made mainly with mascarpone and comes from Italy, whose capital is Rome. Tiramisu contains coffee.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Тирамису готовится в основном из маскарпоне и происходит из Италии, столица которой — Рим. Тирамису содержит кофе.</lex>
      <lex comment="model-written" lang="cy" lid="Id1">Prif gynhwysyn tiramisu yw mascarpone ac mae'n dod o'r Eidal. Prifddinas yr Eidal yw Rhufain. Mae tiramisu yn cynnwys coffi.</lex>
      <lex comment="model-written" lang="ga" lid="Id1">Is é mascarpone príomh-chomhábhar tiramisu agus tagann sé ón Iodáil. Is í an Róimh príomhchathair na hIodáile. Tá caife in tiramisu.</lex>
      <lex comment="model-written" lang="mt" lid="Id1">L-ingredjent ewlieni tat-tiramisù huwa l-mascarpone u huwa ġej mill-Italja. Il-belt kapitali tal-Italja hija Ruma. It-tiramisù fih il-kafè.</lex>
      <lex comment="model-written" lang="br" lid="Id1">Aozenn bennañ an tiramisu eo ar mascarpone ha dont a ra eus Italia. Kêr-benn Italia eo Roma. Kafe a zo en tiramisu.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The main ingredient of tiramisu is mascarpone. The dish originates in Italy. The country has Rome as its capital. Tiramisu has coffee among its ingredients.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Основной ингредиент тирамису — маскарпоне. Это блюдо берёт своё начало в Италии. Столицей этой страны является Рим. В состав тирамису входит кофе.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Tiramisu | sameAs | Тирамису</dbpedialink>
        <dbpedialink direction="en2ru">Mascarpone | sameAs | маскарпоне</dbpedialink>
        <dbpedialink direction="en2ru">Italy | sameAs | Италия</dbpedialink>
        <dbpedialink direction="en2ru">Rome | sameAs | Рим</dbpedialink>
        <dbpedialink direction="en2ru">Coffee | sameAs | кофе</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="274" shape="(X (X) (X))" shape_type="sibling" size="2">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | publisher | "Bluebell Press"</otriple>
        <otriple>The_Quiet_Orbit | numberOfPages | 240</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | publisher | "Bluebell Press"</mtriple>
        <mtriple>The_Quiet_Orbit | numberOfPages | 240</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was published by Bluebell Press and has 240 pages.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» опубликована издательством Bluebell Press и насчитывает 240 страниц.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit was issued by Bluebell Press and is 240 pages long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» вышла в издательстве Bluebell Press. В ней 240 страниц.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="275" shape="(X (X (X)))" shape_type="chain" size="2">
      <originaltripleset>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | occupation | Pilot</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | occupation | Pilot</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was written by Mateo Olvedo, who works as a pilot.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» написана Матео Ольведо, который работает пилотом.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is a book by Mateo Olvedo, who is a pilot by profession.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» принадлежит перу Матео Ольведо, который имеет профессию пилота.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Pilot | sameAs | пилот</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="276" shape="(X (X (X (X))))" shape_type="chain" size="3">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | populationTotal | 84000</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | populationTotal | 84000</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi, who was born in Valdoro. Valdoro has a population of 84000.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди, которая родилась в городе Вальдоро. Город Вальдоро насчитывает 84000 жителей.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi, who is a native of Valdoro. The city is home to 84000 people.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди, которая является уроженкой Вальдоро. Население этого города составляет 84000 человек.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="277" shape="(X (X (X) (X)))" shape_type="mixed" size="3">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>Livia_Ferrandi | occupation | Engineer</otriple>
        <otriple>Livia_Ferrandi | mission | Lyra_4</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>Livia_Ferrandi | occupation | Engineer</mtriple>
        <mtriple>Livia_Ferrandi | mission | Lyra_4</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi, who works as an engineer and flew on the Lyra 4 mission.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди, которая работает инженером и участвовала в миссии «Лира-4».</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi, who is an engineer by profession and was a crew member of Lyra 4.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди, которая имеет профессию инженера и входила в экипаж миссии «Лира-4».</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Engineer | sameAs | инженер</dbpedialink>
        <dbpedialink direction="en2ru">Lyra_4 | sameAs | Лира-4</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="278" shape="(X (X) (X) (X))" shape_type="sibling" size="3">
      <originaltripleset>
        <otriple>Paper_Comets | publisher | "Firefly House"</otriple>
        <otriple>Paper_Comets | language | Spanish</otriple>
        <otriple>Paper_Comets | numberOfPages | 368</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | publisher | "Firefly House"</mtriple>
        <mtriple>Paper_Comets | language | Spanish</mtriple>
        <mtriple>Paper_Comets | numberOfPages | 368</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was published by Firefly House and is in Spanish. It has 368 pages.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» опубликована издательством Firefly House и издана на испанском языке. Она насчитывает 368 страниц.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets was issued by Firefly House and is written in Spanish. It is 368 pages long.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» вышла в издательстве Firefly House и написана на испанском языке. В ней 368 страниц.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Spanish | sameAs | испанский_язык</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="279" shape="(X (X (X (X) (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>The_Quiet_Orbit | author | Livia_Ferrandi</otriple>
        <otriple>Livia_Ferrandi | birthPlace | Valdoro</otriple>
        <otriple>Valdoro | foundingYear | 1250</otriple>
        <otriple>Valdoro | leader | Sofia_Marenzi</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>The_Quiet_Orbit | author | Livia_Ferrandi</mtriple>
        <mtriple>Livia_Ferrandi | birthPlace | Valdoro</mtriple>
        <mtriple>Valdoro | foundingYear | 1250</mtriple>
        <mtriple>Valdoro | leader | Sofia_Marenzi</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">The Quiet Orbit was written by Livia Ferrandi, who was born in Valdoro. Valdoro was founded in 1250 and is led by Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Тихая орбита» написана Ливией Ферранди, которая родилась в городе Вальдоро. Город Вальдоро был основан в 1250 году. Городом руководит София Маренци.</lex>
      <lex comment="model-written" lang="en" lid="Id2">The Quiet Orbit is a book by Livia Ferrandi, who is a native of Valdoro. The city dates back to 1250. The city's leader is Sofia Marenzi.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Тихая орбита» принадлежит перу Ливии Ферранди, которая является уроженкой Вальдоро. Этот город ведёт свою историю с 1250 года. Глава города — София Маренци.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">The_Quiet_Orbit | sameAs | Тихая_орбита</dbpedialink>
        <dbpedialink direction="en2ru">Livia_Ferrandi | sameAs | Ливия_Ферранди</dbpedialink>
        <dbpedialink direction="en2ru">Valdoro | sameAs | Вальдоро</dbpedialink>
        <dbpedialink direction="en2ru">Sofia_Marenzi | sameAs | София_Маренци</dbpedialink>
      </dbpedialinks>
    </entry>
    <entry category="WrittenWork" eid="280" shape="(X (X (X (X) (X))))" shape_type="mixed" size="4">
      <originaltripleset>
        <otriple>Paper_Comets | author | Mateo_Olvedo</otriple>
        <otriple>Mateo_Olvedo | birthPlace | Miralbar</otriple>
        <otriple>Miralbar | foundingYear | 1410</otriple>
        <otriple>Miralbar | leader | Pablo_Serral</otriple>
      </originaltripleset>
      <modifiedtripleset>
        <mtriple>Paper_Comets | author | Mateo_Olvedo</mtriple>
        <mtriple>Mateo_Olvedo | birthPlace | Miralbar</mtriple>
        <mtriple>Miralbar | foundingYear | 1410</mtriple>
        <mtriple>Miralbar | leader | Pablo_Serral</mtriple>
      </modifiedtripleset>
      <lex comment="model-written" lang="en" lid="Id1">Paper Comets was written by Mateo Olvedo, who was born in Miralbar. Miralbar was founded in 1410 and is led by Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id1">Книга «Бумажные кометы» написана Матео Ольведо, который родился в городе Миральбар. Город Миральбар был основан в 1410 году. Городом руководит Пабло Серраль.</lex>
      <lex comment="model-written" lang="en" lid="Id2">Paper Comets is a book by Mateo Olvedo, who is a native of Miralbar. The city dates back to 1410. The city's leader is Pablo Serral.</lex>
      <lex comment="model-written" lang="ru" lid="Id2">Книга «Бумажные кометы» принадлежит перу Матео Ольведо, который является уроженцем Миральбара. Этот город ведёт свою историю с 1410 года. Глава города — Пабло Серраль.</lex>
      <dbpedialinks>
        <dbpedialink direction="en2ru">Paper_Comets | sameAs | Бумажные_кометы</dbpedialink>
        <dbpedialink direction="en2ru">Mateo_Olvedo | sameAs | Матео_Ольведо</dbpedialink>
        <dbpedialink direction="en2ru">Miralbar | sameAs | Миральбар</dbpedialink>
        <dbpedialink direction="en2ru">Pablo_Serral | sameAs | Пабло_Серраль</dbpedialink>
      </dbpedialinks>
    </entry>
  </entries>
</benchmark>
