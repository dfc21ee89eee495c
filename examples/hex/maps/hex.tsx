<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hex" tilewidth="84" tileheight="96" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="cell">
  <image width="84" height="96" source="../sprites/hex/cell.svg"/>
 </tile>
 <tile id="1" type="cell">
  <image width="84" height="96" source="../sprites/hex/cell_2.svg"/>
 </tile>
 <tile id="2" type="cell">
  <image width="84" height="96" source="../sprites/hex/centre.svg"/>
 </tile>
</tileset>
