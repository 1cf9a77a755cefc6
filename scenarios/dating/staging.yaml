# How the cast and the places look, and where people stand. The flats are left to the renderer.

figures:
  Nora:
    height: 1.68
    look: {hair: bob, hair_colour: "#7a4228", skin: "#fcd9bd", eyes: "#4a7f52", wears: freckles lashes,
           outfit: coat, top: "#f7c932", bottom: "#3d5488", stranger: a woman in a yellow raincoat}
  Maya:
    height: 1.65
    look: {hair: curls, hair_colour: "#3b2d35", skin: "#a86e48", eyes: "#4a2f22", wears: earrings lashes,
           outfit: stripes, top: "#e2574c", bottom: "#35625f", stranger: a woman with paint on her hands}
  Ines:
    height: 1.74
    look: {hair: bun, hair_colour: "#3b2d35", skin: "#e8b48a", eyes: "#5b3a24", wears: earrings lashes,
           outfit: jacket, top: "#46507e", bottom: "#46507e", girth: 0.92, stranger: a woman in a sharp suit}
  Hana:
    height: 1.6
    look: {hair: long, hair_colour: "#38303f", skin: "#f6d3ae", eyes: "#4a2f22", wears: glasses,
           outfit: dress, top: "#5fa98a", bottom: "#54485e", stranger: a woman with a library book}
  Theo:
    height: 1.82
    look: {hair: spiky, hair_colour: "#b8672f", skin: "#f8d2b4", eyes: "#3c74a8",
           outfit: shirt, top: "#4a4658", bottom: "#4a68b0", trim: "#f2bf4e", stranger: a man with a guitar case}
  Ravi:
    height: 1.77
    look: {hair: short, hair_colour: "#2f2730", skin: "#bd8456", eyes: "#4a2f22", wears: helmet,
           outfit: hoodie, top: "#3e9bc0", bottom: "#3a3d55", trim: "#9be05a", stranger: a man in a cycling helmet}
  Jonas:
    height: 1.85
    look: {hair: cropped, hair_colour: "#b4b2bb", skin: "#f0c3a2", eyes: "#3c74a8", wears: beard,
           outfit: jumper, top: "#a8553f", bottom: "#54485e", girth: 1.15, stranger: a man with a grey beard}
  Sam:
    height: 1.7
    look: {hair: short, hair_colour: "#8d6fd0", skin: "#dea477", eyes: "#5b3a24", wears: headphones,
           outfit: hoodie, top: "#5c7f6b", bottom: "#3a3d55", trim: "#ff8a5c",
           stranger: somebody in enormous headphones}

sets:
  bar:
    look: {wall: "#a8604f", paper: bricks, dado: "#4f6b62", floor: "#96663f", width: 9, depth: 4.4}
    props:
      - {kind: shelves, at: [-0.6, -4.23], look: {width: 3, holds: bottles, colour: "#7a4e32"}}
      - {kind: counter, at: [-0.6, -3.2], look: {width: 3.8, colour: "#4f6b62", holds: glasses fruit glasses}}
      - {kind: lamp, at: [-1.6, -3]}
      - {kind: lamp, at: [0.4, -3]}
      - {kind: board, at: [2.5, -4.4], look: {width: 1.5, text: Quiz night, colour: "#38343f"}}
      - {kind: window, at: [-4.5, -1.4], look: {faces: 90, time: night, colour: "#d9a441"}}
      - {kind: table, at: [-3.8, -1.2], look: {faces: 90, holds: glasses candle}}
      - {kind: door, at: [4.5, -2], look: {faces: -90, colour: "#4f6b62"}}
      - {kind: picture, at: [4.5, -0.4], look: {faces: -90}}
      - {kind: sofa, at: [4, 0], look: {faces: -90, colour: "#d9a441"}}
  restaurant:
    look: {wall: "#f3dcc0", dado: "#9c4a4a", floor: "#e8dcc8", flooring: tiles, width: 9, depth: 3.4}
    props:
      - {kind: table, at: [-1.7, -2.4], look: {colour: "#fff6ea", holds: glasses candle}}
      - {kind: table, at: [1.7, -2.4], look: {colour: "#fff6ea", holds: candle buns}}
      - {kind: chair, at: [-0.7, -2.4], look: {faces: -90}}
      - {kind: chair, at: [0.7, -2.4], look: {faces: 90}}
      - {kind: window, at: [-1.7, -3.4], look: {time: night, colour: "#9c4a4a"}}
      - {kind: window, at: [1.7, -3.4], look: {time: night, colour: "#9c4a4a"}}
      - {kind: picture, at: [0, -3.4]}
      - {kind: plant, at: [3.8, -2.8], look: {size: 1.5}}
      - {kind: board, at: [-4.5, -1.4], look: {faces: 90, width: 1.5, text: Specials, colour: "#38343f"}}
      - {kind: shelves, at: [4.33, -0.8], look: {faces: -90, width: 2, holds: bottles}}
  park:
    look: {scenery: park, sky: "#8cc4ec", haze: "#ffe0bd"}
    props:
      - {kind: bench, at: [-0.8, -2.6]}
      - {kind: lamppost, at: [1.4, -2.8]}
      - {kind: tree, at: [-3.8, -3.8], look: {size: 1.2}}
      - {kind: tree, at: [5, -2.6], look: {size: 1.1, colour: "#e0a040"}}
      - {kind: bush, at: [2.8, -3.6]}
