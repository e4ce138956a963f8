<?xml version="1.0" encoding="utf-8"?>
<benchmark>
  <entries>
    <entry category="City" eid="Id1" size="1">
      <modifiedtripleset>
        <mtriple>Alba | capital | Vela</mtriple>
      </modifiedtripleset>
      <lex lid="Id1">Vela is the capital of Alba.</lex>
      <lex lid="Id2">The capital of Alba is Vela.</lex>
    </entry>
    <entry category="City" eid="Id2" size="2">
      <modifiedtripleset>
        <mtriple>Vela,_Alba | motto | "Dŵr | tir"</mtriple>
        <mtriple>Vela,_Alba | mayor | Ana_Ríos</mtriple>
      </modifiedtripleset>
      <lex lid="Id1">"Dŵr | tir" is the motto of Vela, and its mayor is Ana Ríos.</lex>
    </entry>
    <entry category="Airport" eid="Id3" size="1">
      <modifiedtripleset>
        <mtriple>Vela_Airport | runwayLength | 2702.0</mtriple>
      </modifiedtripleset>
      <lex lid="Id1">The runway of Vela Airport is 2702.0 m long.</lex>
    </entry>
  </entries>
</benchmark>
