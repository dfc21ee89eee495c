<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="forest" tilewidth="128" tileheight="128" tilecount="40" columns="8">
 <tileoffset x="-16" y="16"/>
 <image source="../sprites/forest/tiles.png" width="1024" height="640"/>
 <tile id="0" type="path"/>
 <tile id="1" type="path"/>
 <tile id="2" type="path"/>
 <tile id="3" type="path"/>
 <tile id="4" type="path"/>
 <tile id="5" type="path"/>
 <tile id="6" type="path"/>
 <tile id="7" type="path"/>
 <tile id="8" type="clearing"/>
 <tile id="9" type="clearing"/>
 <tile id="10" type="clearing"/>
 <tile id="11" type="clearing"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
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
 <tile id="24" type="rune"/>
 <tile id="25" type="safe_zone"/>
 <tile id="26" type="item_spot"/>
</tileset>
