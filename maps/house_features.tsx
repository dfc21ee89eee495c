<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="features" tilewidth="384" tileheight="384" tilecount="42" columns="6">
 <image source="../sprites/yuletide/tiles/features.png" width="2304" height="2688"/>
</tileset>
