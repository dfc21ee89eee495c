<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="furniture" tilewidth="192" tileheight="192" tilecount="72" columns="8">
 <image source="../sprites/yuletide/tiles/furniture.png" width="1536" height="1728"/>
</tileset>
