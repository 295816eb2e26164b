setup:
  seed: 16
  chronobot: beginner
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  era: 2
  seats:
    - water: 2
      titanium: 1
      gold: 2
      neutronium: 1
      active: [scientist, engineer]
      exosuits: 2
      buildings: [102, 303]
      breakthroughs: [triangle.society]
  timeline: [cloning_vat, archive_of_the_eras]
  rolls: {icon: [genetics]}
moves:
  - place scientist research.1
  - set square
  - place engineer construct.1
  - construct superproject.archive_of_the_eras
  - site lab.1
lesson:
  title: Research and Superprojects
  about: Make Breakthroughs, and spend them on the greatest works of the age.
  picture: superprojects/archive_of_the_eras
  steps:
    - id: project
      point: offer.superproject.archive_of_the_eras
      text: >-
        Each Era has one *Superproject*, with a strong ability and many VP. Besides goods it costs *Breakthroughs*:
        this one takes either {circle.time_travel}, or any triangle {triangle} with any square {square}.
    - id: research
      point: research.1
      also: held.triangle.society
      text: >-
        You hold a triangle {triangle} already. Breakthroughs come from *Research*, which only a Scientist {scientist}
        or a Genius {genius} can do.
      do: Drag your Scientist {scientist} to the left-hand Research hex.
    - id: dice
      point: face.square
      text: >-
        A Breakthrough has a shape and an icon. You choose one of them and a die decides the other, so choose the shape
        that you need.
      do: Click the square {square} die.
    - id: found
      during: turn
      point: [held.triangle.society, held.square.genetics]
      text: >-
        Now you have both. Breakthroughs that you never spend score too: 1 VP {vp} each, and 2 more for a set of all
        the shapes {circle} {triangle} {square}.
    - id: construct
      point: construct.1
      text: Superprojects are built with Construct, like any building. An Engineer saves 1 Titanium {titanium} here too.
      do: Drag your Engineer {engineer} to the left-hand Construct hex.
    - id: focus
      point: offer.superproject.archive_of_the_eras
      also: era.2
      text: >-
        You can build only the Superproject above your *Focus* {harmony}, which starts on the present Era. To reach an
        older one, first move your Focus with a Power Plant.
      do: Click Archive of the Eras.
    - id: site
      point: spot.lab.1
      text: It needs 2 empty spots side by side, as far left as it can go. You do not pay those spots’ prices.
      do: Click the Lab row.
    - id: built
      during: turn
      point: superproject.archive_of_the_eras
      text: The Archive scores 5 VP {vp}, and it makes each of your Time Travel steps worth 1 more.
  recap:
    - Research needs a Scientist {scientist} or a Genius {genius}. You set the shape or the icon, and roll the other.
    - A Superproject {superproject} costs goods and Breakthroughs, and takes 2 spots.
    - You can build only the one in the Era of your Focus.
    - Breakthroughs that you keep score 1 VP each, and 2 more for each set of all the shapes.
