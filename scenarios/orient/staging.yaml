# How the cast and the places look, and where people stand.

figures:
  Visitor:
    height: 1.6
    look: {hair: short, hair_colour: "#51392e", skin: "#dea477", wears: bubble, outfit: spacesuit,
           top: "#f1f0f4", bottom: "#e2e1ea", trim: "#f08a3c", girth: 1.15}
  Abbuk:
    height: 0.66
    look: {body: sprout, hair: leaves, skin: "#c9dc7c", hair_colour: "#5ea653", top: "#f0a23f",
           bottom: "#8a6644", eyes: "#7a4a22", wears: freckles, girth: 1.4}
  Orrow:
    height: 0.8
    look: {body: sprout, hair: leaves, skin: "#bba57c", hair_colour: "#9db08a", top: "#86664a",
           bottom: "#6b4e38", eyes: "#4a7f52", wears: wrinkles beard}
  Kesk:
    height: 0.72
    look: {body: sprout, hair: leaves, skin: "#94cdb0", hair_colour: "#2f7f6b", top: "#7f62ad",
           bottom: "#4d4466", eyes: "#3c5aa8", wears: glasses, girth: 0.8}
  Pim:
    height: 0.52
    look: {body: sprout, hair: leaves, skin: "#d9f08f", hair_colour: "#7ccc4f", top: "#ee6a5a",
           bottom: "#8a6644", eyes: "#3c74a8"}
  Fenn:
    height: 0.62
    look: {body: sprout, hair: leaves, skin: "#b4dd9a", hair_colour: "#4d9a66", top: "#6fb4de",
           bottom: "#6b4e38", eyes: "#6a4aa0", trim: "#ffb3cf", wears: flower lashes}
  Tree:
    height: 2.3
    look: {body: tree, skin: "#9a7350", hair_colour: "#3f8a66", eyes: "#c98a1e", wears: wrinkles}

sets:
  clearing:
    look: {scenery: forest, sky: "#9fe0dc", haze: "#fdf3c4", ground: "#8fc66c", foliage: "#4fa878"}
    marks: &ring
      Visitor: {at: [0.85, 0], faces: -70}
      Orrow: {at: [0.05, -0.4], faces: 35}
      Kesk: {at: [-0.55, -0.45], faces: 40}
      Abbuk: {at: [-1.05, -0.1], faces: 60}
      Pim: {at: [-0.9, 0.6], faces: 80}
      Fenn: {at: [-1.6, 0.35], faces: 70}
      Tree: {at: [-0.4, -1.7], faces: 0}
    props:
      - {kind: cauldron, at: [0.2, -1.9], look: {size: 0.8}}
      - {kind: stump, at: [-0.9, -2.1]}
      - {kind: stump, at: [1.3, -2.2]}
      - {kind: mushroom, at: [-2.7, -2], look: {size: 1.8}}
      - {kind: mushroom, at: [-3.2, -0.9], look: {colour: "#f2a23c"}}
      - {kind: mushroom, at: [3.1, -1.3], look: {size: 1.3, colour: "#a583c9"}}
      - {kind: fern, at: [2.3, -2.6], look: {size: 1.4}}
      - {kind: fern, at: [-1.8, -3.2], look: {size: 1.3}}
      - {kind: tree, at: [4.4, -3.8], look: {size: 1.3, colour: "#5fb584"}}
      - {kind: tree, at: [-4.6, -3.4], look: {size: 1.2, colour: "#d98aa8"}}
  hollow:
    look: {scenery: forest, sky: "#8fd0ee", haze: "#f6e6b4", ground: "#b3a765", foliage: "#8aa04a"}
    marks: *ring
    props:
      - {kind: heap, at: [0, -2.6], look: {size: 1.2}}
      - {kind: rock, at: [-2.4, -2]}
      - {kind: rock, at: [3.2, -1], look: {size: 1.5}}
      - {kind: mushroom, at: [2, -2.4], look: {colour: "#f2a23c"}}
      - {kind: fern, at: [-3.3, -1], look: {size: 1.5, colour: "#c29a3f"}}
      - {kind: tree, at: [-4, -4], look: {size: 1.3, colour: "#e0a040"}}
  nursery:
    look: {scenery: forest, sky: "#b4d8f5", haze: "#ffe3d0", ground: "#9bd07e", foliage: "#63b58a"}
    marks: *ring
    props:
      - {kind: fence, at: [0, -3.2], look: {width: 12, size: 0.6, colour: "#d9b98a"}}
      - {kind: pod, at: [-2.8, -1.2]}
      - {kind: pod, at: [-2, -2.1], look: {colour: "#f5b8cf"}}
      - {kind: pod, at: [-1.1, -2.3], look: {size: 1.2}}
      - {kind: pod, at: [-0.2, -2.1], look: {colour: "#ffe28a"}}
      - {kind: pod, at: [0.8, -2.3], look: {size: 1.3, colour: "#f5b8cf"}}
      - {kind: pod, at: [1.8, -2.1]}
      - {kind: pod, at: [2.8, -1.2], look: {size: 1.2, colour: "#ffe28a"}}
      - {kind: tree, at: [3.8, -4.4], look: {size: 1.2, colour: "#f0a6c0"}}
  grove:
    look: {scenery: forest, time: night, haze: "#4d4f96", ground: "#3f6f6c", foliage: "#2c5a66"}
    marks: *ring
    props:
      - {kind: lamppost, at: [2.2, -2.2], look: {size: 0.55, colour: "#7c5a48"}}
      - {kind: mushroom, at: [-2.6, -2.2], look: {size: 1.3, colour: "#7fe0e8"}}
      - {kind: mushroom, at: [-3.3, -0.8], look: {size: 0.8, colour: "#c9a0ff"}}
      - {kind: mushroom, at: [3.4, -1], look: {colour: "#7fe0e8"}}
      - {kind: rock, at: [1.2, -3], look: {colour: "#747a9c"}}
      - {kind: fern, at: [-1.4, -3.2], look: {size: 1.4, colour: "#3f8a7a"}}
