<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="64" tileheight="64" tilecount="100" columns="10">
 <image source="../sprites/yuletide/tiles/props.png" width="640" height="640"/>
</tileset>
