<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="furniture" tilewidth="128" tileheight="128" tilecount="72" columns="8">
 <image source="../sprites/yuletide/tiles/furniture.png" width="1024" height="1152"/>
</tileset>
