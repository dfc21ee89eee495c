<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadows" tilewidth="400" tileheight="400" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="400" height="400" source="../sprites/meadows/tiles/shore.svg"/>
 </tile>
 <tile id="1">
  <image width="400" height="400" source="../sprites/meadows/tiles/cove.svg"/>
 </tile>
 <tile id="2">
  <image width="400" height="400" source="../sprites/meadows/tiles/duck_cove.svg"/>
 </tile>
 <tile id="3">
  <image width="400" height="400" source="../sprites/meadows/tiles/twin_coves.svg"/>
 </tile>
 <tile id="4">
  <image width="400" height="400" source="../sprites/meadows/tiles/bay.svg"/>
 </tile>
 <tile id="5">
  <image width="400" height="400" source="../sprites/meadows/tiles/narrows.svg"/>
 </tile>
 <tile id="6">
  <image width="400" height="400" source="../sprites/meadows/tiles/mere.svg"/>
 </tile>
 <tile id="7">
  <image width="400" height="400" source="../sprites/meadows/tiles/shore_bend.svg"/>
 </tile>
 <tile id="8">
  <image width="400" height="400" source="../sprites/meadows/tiles/jetty.svg"/>
 </tile>
 <tile id="9">
  <image width="400" height="400" source="../sprites/meadows/tiles/bridge.svg"/>
 </tile>
 <tile id="10">
  <image width="400" height="400" source="../sprites/meadows/tiles/bay_lane.svg"/>
 </tile>
 <tile id="11">
  <image width="400" height="400" source="../sprites/meadows/tiles/lane.svg"/>
 </tile>
 <tile id="12">
  <image width="400" height="400" source="../sprites/meadows/tiles/bend.svg"/>
 </tile>
 <tile id="13">
  <image width="400" height="400" source="../sprites/meadows/tiles/well.svg"/>
 </tile>
 <tile id="14">
  <image width="400" height="400" source="../sprites/meadows/tiles/cottage.svg"/>
 </tile>
 <tile id="15">
  <image width="400" height="400" source="../sprites/meadows/tiles/pasture.svg"/>
 </tile>
</tileset>
