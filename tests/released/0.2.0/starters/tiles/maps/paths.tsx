<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="paths" tilewidth="400" tileheight="400" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="400" height="400" source="../sprites/paths/tiles/straight.svg"/>
 </tile>
 <tile id="1">
  <image width="400" height="400" source="../sprites/paths/tiles/bend.svg"/>
 </tile>
 <tile id="2">
  <image width="400" height="400" source="../sprites/paths/tiles/well.svg"/>
 </tile>
 <tile id="3">
  <image width="400" height="400" source="../sprites/paths/tiles/cottage.svg"/>
 </tile>
</tileset>
