include:
  - items/weapons.yaml
  - items/one_use.yaml
  - items/charms.yaml
  - items/travel.yaml
