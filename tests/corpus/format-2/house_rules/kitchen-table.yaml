name: Kitchen table
buildings:
  313: {vp: 5, pay: {gold: 1}}
  310: {dies: null}
actions:
  purify: {gain: {water: 4}}
paths:
  harmony: {goods: {water: 8}}
