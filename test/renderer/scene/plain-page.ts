// Runs in the browser: the scene that three.js's own examples would lead to, as a baseline for frame rate.
import * as three from 'three';

const renderer = new three.WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const scene = new three.Scene();
const camera = new three.PerspectiveCamera(40, innerWidth / innerHeight, 1, 100);
camera.position.set(0, 21, 16);
camera.lookAt(0, 0, 0);
const sun = new three.DirectionalLight();
sun.position.set(-5, 8, 4);
scene.add(sun, new three.HemisphereLight());

const tiles = new three.InstancedMesh(
  new three.BoxGeometry(0.96, 0.5, 0.96),
  new three.MeshLambertMaterial({ color: 0x99aa66 }),
  510,
);
// Fifteen segments by eleven make 300 triangles.
const figures = new three.InstancedMesh(
  new three.SphereGeometry(0.45, 15, 11),
  new three.MeshLambertMaterial({ color: 0xcc3333 }),
  64,
);
scene.add(tiles, figures);
const matrix = new three.Matrix4();
for (let i = 0; i < 510; i++)
  tiles.setMatrixAt(i, matrix.makeTranslation((i % 30) - 14.5, 0, Math.floor(i / 30) - 8));

function frame(now: number) {
  for (let i = 0; i < 64; i++)
    figures.setMatrixAt(
      i,
      matrix.makeTranslation((i % 8) - 4 + Math.sin(now / 900) * 5, 0.7, Math.floor(i / 8) - 4),
    );
  figures.instanceMatrix.needsUpdate = true;
  renderer.render(scene, camera);
}

Object.assign(window, { frame });
