<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="walls" tilewidth="64" tileheight="64" tilecount="30" columns="6">
 <image source="../sprites/yuletide/tiles/walls.png" width="384" height="320"/>
</tileset>
