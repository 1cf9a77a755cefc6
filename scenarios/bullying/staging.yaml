# How the cast and the places look, and where people stand.

figures:
  John:
    height: 1.34
    look: {hair: short, hair_colour: "#6b4027", skin: "#fcd9bd", eyes: "#3c74a8", wears: glasses,
           outfit: jumper, top: "#4d9d6c", bottom: "#54566e", girth: 0.9}
  Luke:
    height: 1.54
    look: {hair: spiky, hair_colour: "#dfa63f", skin: "#f5c6a5", eyes: "#4a7f52", wears: freckles,
           outfit: hoodie, top: "#c9463d", bottom: "#3a3d55", girth: 1.22}
  Paul:
    height: 1.4
    look: {hair: cropped, hair_colour: "#33262e", skin: "#c98d5e", eyes: "#5b3a24",
           outfit: stripes, top: "#3e8fc9", bottom: "#7a5a44"}
  Teacher:
    height: 1.72
    look: {hair: bun, hair_colour: "#33262e", skin: "#8d5a3b", eyes: "#4a2f22", wears: earrings lashes,
           outfit: jacket, top: "#8c5bb5", bottom: "#45405e", trim: "#ffd76a", girth: 1.1}
  # Only John can see the friend, who is drawn in the colours of a daydream.
  Friend:
    height: 1.38
    look: {hair: curls, hair_colour: "#8fb4f0", skin: "#dcebff", eyes: "#5a6fd0",
           outfit: shirt, top: "#b3a4f0", bottom: "#8fb4f0", trim: "#fff2a8"}

sets:
  classroom:
    look: {wall: "#f4e7b8", paper: plain, dado: "#9cc3a6", width: 7, depth: 2.8}
    marks:
      Friend: {at: [-1.35, -0.6], faces: 50}
      John: {at: [-0.55, 0.1], faces: 70}
      Luke: {at: [0.6, 0.1], faces: -70}
    props:
      - {kind: board, at: [-0.3, -2.8], look: {text: "1/2 + 1/4 = ?"}}
      - {kind: clock, at: [1.4, -2.8]}
      - {kind: door, at: [2.5, -2.8], look: {colour: "#6c9fc9"}}
      - {kind: table, at: [-1.3, -1.5], look: {size: 0.85, holds: books}}
      - {kind: table, at: [1.2, -1.7], look: {size: 0.85}}
      - {kind: chair, at: [-2.2, -1.5], look: {size: 0.85, faces: 90, colour: "#e2675c"}}
      - {kind: window, at: [-3.5, -1.5], look: {faces: 90, colour: "#f2bf4e"}}
      - {kind: window, at: [-3.5, 0.6], look: {faces: 90, colour: "#f2bf4e"}}
      - {kind: shelves, at: [3.33, -1.4], look: {faces: -90, size: 0.8}}
      - {kind: picture, at: [3.5, 0], look: {faces: -90}}
  library:
    look: {wall: "#d9c7a8", dado: "#9a7556", floor: "#b98a5e", width: 6, depth: 2.2}
    marks:
      John: {at: [-0.55, 0], faces: 70}
      Friend: {at: [0.55, 0], faces: -70}
    props:
      - {kind: rug, at: [0, 0], look: {colour: "#6f93b8"}}
      - {kind: shelves, at: [-1.7, -2.03], look: {width: 1.8}}
      - {kind: window, at: [0.1, -2.2], look: {colour: "#6f93b8"}}
      - {kind: shelves, at: [1.85, -2.03], look: {width: 1.6}}
      - {kind: table, at: [0.1, -1.7], look: {size: 0.8, holds: books books}}
      - {kind: shelves, at: [-2.83, -0.3], look: {faces: 90, width: 2.6}}
      - {kind: shelves, at: [2.83, -0.3], look: {faces: -90, width: 2.6}}
  canteen:
    look: {wall: "#d5ebe4", paper: plain, dado: "#f0b87a", floor: "#e4e0d2", flooring: tiles, width: 8}
    marks: &company
      Friend: {at: [-1.5, 0.35], faces: 80}
      Paul: {at: [-0.7, -0.85], faces: 45}
      John: {at: [-0.55, 0.2], faces: 75}
      Luke: {at: [0.6, 0.1], faces: -70}
      Teacher: {at: [1.6, -0.8], faces: -55}
    props:
      - {kind: board, at: [-1.2, -3], look: {text: "Today: fish pie", width: 1.8}}
      - {kind: counter, at: [1.7, -2.7], look: {colour: "#aab6c4", holds: fruit buns fruit}}
      - {kind: clock, at: [1.4, -3]}
      - {kind: table, at: [-0.8, -1.6], look: {size: 0.85, width: 2.4, colour: "#f2d06b", holds: buns fruit}}
      - {kind: window, at: [-4, -1.4], look: {faces: 90, colour: "#74b57e"}}
      - {kind: bench, at: [-3.6, -0.6], look: {faces: 90}}
      - {kind: bunting, at: [4, -0.8], look: {faces: -90}}
      - {kind: door, at: [4, -1.4], look: {faces: -90, colour: "#6c9fc9"}}
  corridor:
    look: {wall: "#e9dcc8", paper: bricks, dado: "#8fa9c4", floor: "#cfd6cf", flooring: tiles, width: 12, depth: 1.8}
    marks: *company
    props:
      - {kind: lockers, at: [-2.4, -1.58], look: {width: 2.8}}
      - {kind: picture, at: [-0.3, -1.8]}
      - {kind: picture, at: [0.6, -1.8], look: {colour: "#e2675c"}}
      - {kind: bunting, at: [0.2, -1.8]}
      - {kind: door, at: [1.9, -1.8], look: {colour: "#e2a04c"}}
      - {kind: lockers, at: [4.1, -1.58], look: {width: 2.8, colour: "#7cb68a"}}
      - {kind: door, at: [-6, -0.6], look: {faces: 90}}
      - {kind: window, at: [6, -0.4], look: {faces: -90}}
  office:
    look: {wall: "#e8d3dc", dado: "#b08fa3", width: 6, depth: 2.4}
    marks:
      Friend: {at: [-1.4, -0.5], faces: 55}
      John: {at: [-0.6, 0.1], faces: 70}
      Teacher: {at: [0.6, 0], faces: -70}
    props:
      - {kind: rug, at: [0, 0], look: {colour: "#7fa88c"}}
      - {kind: window, at: [-0.9, -2.4], look: {colour: "#8c5bb5"}}
      - {kind: table, at: [0.3, -1.5], look: {holds: books teapot}}
      - {kind: shelves, at: [1.9, -2.23]}
      - {kind: plant, at: [-2.4, -1.9], look: {size: 1.3}}
      - {kind: door, at: [-3, -0.6], look: {faces: 90}}
      - {kind: picture, at: [3, -0.8], look: {faces: -90}}
  gate:
    look: {scenery: street, sky: "#a3b8cc", ground: "#b4b8bf"}
    marks: *company
    props:
      - {kind: wall, at: [-3.2, -2], look: {width: 5}}
      - {kind: fence, at: [0.2, -2], look: {width: 1.7, size: 1.1, colour: "#4f7a68"}}
      - {kind: wall, at: [3.6, -2], look: {width: 5}}
      - {kind: sign, at: [1.8, -2.6], look: {text: School, colour: "#3f6fae"}}
      - {kind: tree, at: [-3.4, -4.5]}
  street:
    look: {scenery: street}
    marks:
      Friend: {at: [-1.4, -0.5], faces: 55}
      John: {at: [-0.55, 0.1], faces: 70}
      Paul: {at: [0.55, 0.1], faces: -70}
    props:
      - {kind: sign, at: [1.6, -1], look: {text: Bus}}
      - {kind: bench, at: [-0.6, -1.7], look: {colour: "#5f9a78"}}
      - {kind: fence, at: [0, -3], look: {width: 12}}
      - {kind: bush, at: [-2.6, -3.6]}
      - {kind: tree, at: [3.8, -4.4]}
      - {kind: lamppost, at: [-3.4, -1.2]}
