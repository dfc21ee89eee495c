<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="96" tileheight="96" tilecount="100" columns="10">
 <image source="../sprites/yuletide/tiles/props.png" width="960" height="960"/>
</tileset>
