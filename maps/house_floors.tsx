<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="floors" tilewidth="64" tileheight="64" tilecount="80" columns="10">
 <image source="../sprites/yuletide/tiles/floors.png" width="640" height="512"/>
</tileset>
