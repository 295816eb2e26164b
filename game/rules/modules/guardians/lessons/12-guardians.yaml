setup:
  seed: 3
  opponent: chronossus
  modules: [guardians]
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  era: 2
  seats:
    - water: 4
      cores: 1
      active: [scientist]
      tired: [administrator]
      exosuits: 1
      guardians: 1
      powered_guardians: 1
  rolls: {icon: [genetics], ai: [3, 3]}
moves:
  - place guardian guardian_hall
  - copy research
  - set square
  - place scientist council.1
  - enlist 2
lesson:
  title: Guardians
  about: With Guardians of the Council, enlist Exosuits that need no Worker.
  picture: districts/citadel
  steps:
    - id: guardian
      point: worker.guardian
      text: >-
        You have a *Guardian* {guardian}, and powered it in place of an Exosuit. It needs no Worker, and acts as a Genius
        {genius} anywhere on the main board.
    - id: hall
      point: guardian_hall
      text: It can also go to the *Guardian Hall*, for any Capital action. Nobody can block you there.
      do: Drag your Guardian {guardian} to the Guardian Hall.
    - id: action
      point: action.research
      text: You have paid the Hall’s Water {water}, and may Construct, Recruit or Research.
      do: Click Research.
    - id: dice
      point: face.square
      text: The action itself goes as it always does.
      do: Click the square {square} die.
    - id: council
      point: council.1
      text: Guardians are enlisted at the World Council. You may go there for that alone, with nothing to copy.
      do: Drag your Scientist {scientist} to the left-hand World Council hex.
    - id: enlist
      point: enlist.2
      text: Guardians differ only in price. Each costs a Worker for good, but a Tired one will do.
      do: Click the Guardian that costs an Administrator {administrator}.
    - id: enlisted
      during: turn
      point: guardians
      text: The new one can be powered from the next Era.
  recap:
    - Enlist a Guardian {guardian} at the World Council, after copying an action or instead.
    - Power it in place of an Exosuit. It needs no Worker, and acts as a Genius {genius}.
    - At the Guardian Hall it takes any Capital action for 1 Water {water}, however full the Capital is.
