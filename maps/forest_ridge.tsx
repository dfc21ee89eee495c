<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ridge" tilewidth="160" tileheight="160" tilecount="32" columns="8">
 <tileoffset x="-32" y="32"/>
 <image source="../sprites/forest/ridge_tiles.png" width="1280" height="640"/>
 <tile id="0" type="path"/>
 <tile id="1" type="path"/>
 <tile id="2" type="path"/>
 <tile id="3" type="path"/>
 <tile id="4" type="clearing"/>
 <tile id="5" type="clearing"/>
 <tile id="6" type="clearing"/>
 <tile id="7" type="steps"/>
 <tile id="8" type="bridge"/>
 <tile id="9" type="spring"/>
 <tile id="10" type="slide"/>
 <tile id="11" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
</tileset>
