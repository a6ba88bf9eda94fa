<?xml version="1.0" encoding="UTF-8"?>
<!-- What the fallen and the breakable leave behind. docs/drops.md explains this file. -->
<Drops>
  <!-- Battle. Cash is points, a hoplite joins the striker's reserve, and shards fly out as blows. -->
  <Pool Name="Amphora">
    <Cash Min="2" Max="4" Weight="3"/>
    <Hoplite Min="3" Weight="1"/>
    <Shard Min="3" Max="4" Weight="2"/>
  </Pool>

  <!-- Raid. Weapons of like power share a pool, and merchants stock from these three. -->
  <Pool Name="Arms">
    <Spear Weight="2"/>
    <Axe Weight="2"/>
    <Club/>
    <Kopis Weight="2"/>
  </Pool>
  <Pool Name="FineArms">
    <Kopis Weight="2"/>
    <Maul/>
    <Sarissa Weight="2"/>
    <Labrys/>
  </Pool>
  <Pool Name="Missiles">
    <Sling/>
    <Javelin Weight="2"/>
    <Bow Weight="2"/>
  </Pool>
  <Guarantee Pool="Arms" Stage="2"/>

  <!-- The fallen, as well as the cash that each unit has in tactics.yaml. -->
  <Pockets>
    <TwoDice Chance="40"/>
  </Pockets>
  <SpearmanLoot>
    <Pockets/>
    <Spear Chance="15"/>
  </SpearmanLoot>
  <SlingerLoot>
    <Pockets/>
    <Sling Chance="30"/>
  </SlingerLoot>
  <BruteLoot>
    <TwoDice Min="2"/>
    <Maul Chance="30"/>
  </BruteLoot>
  <CaptainFall>
    <Arrow Min="6" Max="8"/>
    <TwoDice Min="3"/>
    <FineArms Chance="40"/>
  </CaptainFall>

  <!-- What breaks. A pay chest also holds the mercenary's fee. -->
  <Pool Name="Crate">
    <TwoDice Min="1" Max="3" Weight="12"/>
    <Missiles Weight="2"/>
    <Arms Weight="1"/>
    <Ambush Weight="3"/>
  </Pool>
  <Ambush>
    <Levy Min="2" Max="3"/>
    <TwoDice Min="3"/>
  </Ambush>
  <PayChest>
    <TwoDice Min="2"/>
  </PayChest>
  <Gateway>
    <TwoDice/>
  </Gateway>

  <!-- Examples to try with phalanx drops. -->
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
