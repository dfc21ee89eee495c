<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="garden" tilewidth="128" tileheight="128" tilecount="6" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="lawn">
  <image width="128" height="128" source="../sprites/garden/lawn.svg"/>
 </tile>
 <tile id="1" type="lawn">
  <image width="128" height="128" source="../sprites/garden/lawn_dark.svg"/>
 </tile>
 <tile id="2" type="wall">
  <image width="128" height="128" source="../sprites/garden/hedge.svg"/>
 </tile>
 <tile id="3" type="leaves">
  <image width="128" height="128" source="../sprites/garden/leaves.svg"/>
 </tile>
 <tile id="4">
  <image width="128" height="128" source="../sprites/garden/burrow.svg"/>
 </tile>
 <tile id="5">
  <image width="128" height="128" source="../sprites/garden/stump.svg"/>
 </tile>
</tileset>
