<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow" tilewidth="128" tileheight="112" tilecount="5" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="grass">
  <image width="128" height="112" source="../sprites/bees/grass.svg"/>
 </tile>
 <tile id="1" type="grass">
  <image width="128" height="112" source="../sprites/bees/grass_dark.svg"/>
 </tile>
 <tile id="2" type="flowers">
  <image width="128" height="112" source="../sprites/bees/flowers.svg"/>
 </tile>
 <tile id="3" type="wall">
  <image width="128" height="112" source="../sprites/bees/tree.svg"/>
 </tile>
 <tile id="4" type="grass">
  <image width="128" height="112" source="../sprites/bees/hive.svg"/>
 </tile>
</tileset>
