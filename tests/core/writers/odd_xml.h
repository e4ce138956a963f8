// A file with every liberty that XML allows and real files take.
#pragma once

#include <string_view>

namespace verbena {

inline constexpr std::string_view odd_xml = R"xml(<?xml version='1.0' encoding='UTF-8'?>
<!-- A fork & its notes -->
<benchmark xmlns:x="urn:x" version = '7'>
	<x:about>Not an entry</x:about>
	<entries>
		<!-- The first -->
		<entry size="2"  eid='Id1' x:checked="a > b" category="City" shape-type="sibling" shape="(X (X) (X))">
			<originaltripleset><otriple>Alba | seat | &quot;Vela&quot;</otriple></originaltripleset>
			<modifiedtripleset>
				<mtriple id="t1">Alba | capital | Vela</mtriple> <!-- checked -->
				<mtriple id="t2">Alba|motto|&quot;Up&quot;</mtriple>
			</modifiedtripleset>
			<lex lid="Id1" x:score="">
				<references><reference tag="AGENT-1"><b>Alba</b></reference></references>
				<text>Vela is the capital of Alba. </text>
				<template>PATIENT-1 is the capital of AGENT-1.</template>
			</lex>
			<lex lid="Id2" lang="">Alba&apos;s capital, 5&#160;km off, is Vela.</lex >
			<lex lid="Id3" xml:lang="cy"><![CDATA[Vela <3]]></lex>
			<?review done?>
			<links />
		</entry>

		<entry eid="Id2" category="City" size="1">
			<modifiedtripleset>
				<otriple>Vela | mayor | Ana</otriple>
			</modifiedtripleset>
			<lex lid="Id1"/>
			<x:empty></x:empty><!----></entry>
	</entries>
	<entries>
		<entry eid="Id3"><modifiedtripleset><mtriple>Ana | age | 40</mtriple></modifiedtripleset><?end?></entry>
	</entries>
</benchmark>
<!-- no last line break -->)xml";

} // namespace verbena
