<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="draughts" tilewidth="96" tileheight="96" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="square">
  <image width="96" height="96" source="../sprites/draughts/dark.svg"/>
 </tile>
 <tile id="1" type="square">
  <image width="96" height="96" source="../sprites/draughts/dark_2.svg"/>
 </tile>
 <tile id="2">
  <image width="96" height="96" source="../sprites/draughts/light.svg"/>
 </tile>
 <tile id="3">
  <image width="96" height="96" source="../sprites/draughts/light_2.svg"/>
 </tile>
</tileset>
