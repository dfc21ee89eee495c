<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cellar" tilewidth="128" tileheight="128" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="128" height="128" source="../sprites/cellar/flags.svg"/>
 </tile>
 <tile id="1">
  <image width="128" height="128" source="../sprites/cellar/planks.svg"/>
 </tile>
 <tile id="2">
  <image width="128" height="128" source="../sprites/cellar/barrel.svg"/>
 </tile>
 <tile id="3">
  <image width="128" height="128" source="../sprites/cellar/shelf.svg"/>
 </tile>
 <tile id="4">
  <image width="128" height="128" source="../sprites/cellar/sack.svg"/>
 </tile>
 <tile id="5" type="lair">
  <image width="128" height="128" source="../sprites/cellar/basket.svg"/>
 </tile>
 <tile id="6">
  <image width="128" height="128" source="../sprites/cellar/hole.svg"/>
 </tile>
</tileset>
