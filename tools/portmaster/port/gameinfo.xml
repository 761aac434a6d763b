<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Two Fields.sh</path>
    <name>Two Fields</name>
    <desc>Two card games in one arcade cabinet. Draft cards and close rice paddies in Seasons of Rice, or read the table and bet on the final in One Night World Cup. With computer opponents, tutorials and mods, in English and Traditional Chinese.</desc>
    <developer>Two Fields</developer>
    <publisher>Open Source</publisher>
    <genre>Cards</genre>
    <players>1-6</players>
    <image>./twofields/screenshot.png</image>
  </game>
</gameList>
