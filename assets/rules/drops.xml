<?xml version="1.0" encoding="UTF-8"?>
<!-- What the fallen and the breakable leave behind. docs/drops.md explains this file. -->
<Drops>
  <!-- Battle. Cash is points, a hoplite joins the striker's reserve, and shards fly out as blows. -->
  <Pool Name="Amphora">
    <Cash Min="2" Max="4" Weight="3"/>
    <Hoplite Min="3" Weight="1"/>
    <Shard Min="3" Max="4" Weight="2"/>
  </Pool>

  <CaptainLoot>
    <Javelin Chance="50"/>
    <Hound Min="0" Max="6" Chance="50"/>
    <Cash Min="0" Max="100"/>
  </CaptainLoot>

  <TwoDice>
    <Cash Min="1" Max="6"/>
    <Cash Min="1" Max="6"/>
  </TwoDice>
</Drops>
