# How the cast and the places look, and where people stand.

figures:
  Karin:
    height: 1.62
    look: {hair: long, hair_colour: "#c4622d", skin: "#fcd9bd", eyes: "#4a7f52", wears: freckles lashes,
           outfit: stripes, top: "#4fa58b", bottom: "#3d5488"}
  Ebba:
    height: 1.66
    look: {hair: curls, hair_colour: "#4a2f2a", skin: "#b97c52", eyes: "#5b3a24", wears: bow earrings lashes,
           outfit: dress, top: "#e8567f", bottom: "#b97c52", trim: "#ffe066"}
  Tove:
    height: 1.7
    look: {hair: bob, hair_colour: "#ecc765", skin: "#f8d2b4", eyes: "#3c74a8", wears: glasses,
           outfit: jumper, top: "#4a68b0", bottom: "#54485e"}

sets:
  kitchen:
    look: {wall: "#f8e5b9", dado: "#a9cfc0", floor: "#eed9c0", flooring: tiles, width: 7, depth: 2.6}
    props:
      - {kind: table, at: [0, -1.45], look: {colour: "#e9897a", holds: books buns teapot}}
      - {kind: chair, at: [-1.05, -1.45], look: {faces: 90}}
      - {kind: chair, at: [1.05, -1.45], look: {faces: -90}}
      - {kind: lamp, at: [0, -1.45]}
      - {kind: window, at: [-1.2, -2.6]}
      - {kind: clock, at: [0.6, -2.6]}
      - {kind: picture, at: [1.45, -2.6]}
      - {kind: fridge, at: [2.5, -2.28]}
      - {kind: plant, at: [-2.7, -2.2], look: {size: 1.3}}
      - {kind: counter, at: [-3.2, -0.4], look: {faces: 90, holds: fruit teapot}}
      - {kind: window, at: [-3.5, -0.6], look: {faces: 90}}
      - {kind: bunting, at: [3.5, -0.4], look: {faces: -90}}
      - {kind: door, at: [3.5, -1.2], look: {faces: -90, colour: "#7fb3c8"}}
      - {kind: shelves, at: [3.33, 0.5], look: {faces: -90, holds: bottles}}
