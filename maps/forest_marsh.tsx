<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="marsh" tilewidth="160" tileheight="160" tilecount="48" columns="8">
 <tileoffset x="-32" y="32"/>
 <image source="../sprites/forest/marsh_tiles.png" width="1280" height="960"/>
 <tile id="0" type="path"/>
 <tile id="1" type="path"/>
 <tile id="2" type="path"/>
 <tile id="3" type="path"/>
 <tile id="4" type="clearing"/>
 <tile id="5" type="clearing"/>
 <tile id="6" type="clearing"/>
 <tile id="7" type="boardwalk"/>
 <tile id="8" type="boardwalk"/>
 <tile id="9" type="boardwalk"/>
 <tile id="10" type="boardwalk"/>
 <tile id="11" type="ford"/>
 <tile id="12" type="reeds"/>
 <tile id="13" type="reeds"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
</tileset>
