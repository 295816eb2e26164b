module:
  neutronide:
    name: Neutronide Buildings
    about: Four more buildings, which do more for each Power Plant that you own.

help:
  do:
    vp_per_plant: Gain {count} VP for each of your Power Plants.
    cubes_per_plant: Gain {count} Titanium, Gold or Uranium for each of your Power Plants.
    water_per_plant: Gain {count} Water for each of your Power Plants.
    actions_per_plant:
      one: For each of your Power Plants, you may Construct, Recruit or Research at the full price.
      other: For each of your Power Plants, you may Construct, Recruit or Research {count} times at the full price.

reference:
  note:
    vp_per_plant: A Power Plant counts itself, and so does one that an Anomaly covers.
    actions_per_plant: No Worker takes these actions. So no Titanium comes off a building, and any Worker can be recruited.
  page:
    module.neutronide:
      terms: Neutronide
      lead: Four buildings that reward a row of Power Plants.
      text: |
        One is shuffled into each stack, and is built like any other. Each Neutronide building does more for every Power
          Plant that you own.
