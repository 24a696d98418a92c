// A transition as it will play, between two scenes.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { layOut } from "../media/layout";
import { paint } from "../media/player";
import { Renderer } from "../media/renderer";
import { withinSide } from "../media/size";
import type { Job } from "./job";
import { running } from "./state";
import { pointOf, Wipe } from "./transition";

const SIDE = 640;
/** The seconds for which each scene is seen bare. */
const REST = 0.8;
/** Where motion is not wanted, the preview holds still this far in. */
const STILL_SHARE = 0.2;
/** The sky, the sun or the moon, and the far and the near hills, by day and by night. */
const SCENES = [
  ["#8fd3f4", "#ffe680", "#7fbf7a", "#3f8f55"],
  ["#1b2550", "#f1eef8", "#34406e", "#0f1630"],
];

function Scene({ colors: [sky, sun, far, near] = [] }: { colors?: string[] }): JSX.Element {
  return (
    <svg viewBox="0 0 160 90" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h160v90H0z" fill={sky} />
      <circle cx="96" cy="24" r="11" fill={sun} />
      <path d="M0 62 38 34l34 26 26-14 62 24v20H0z" fill={far} />
      <path d="M0 74q40-16 80-2t80-8v26H0z" fill={near} />
    </svg>
  );
}

export function TransitionPreview({ job }: { job: Job }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scene, setScene] = useState(0);
  const isStill = Boolean(running.value) || matchMedia("(prefers-reduced-motion: reduce)").matches;
  useEffect(() => {
    const framing = { ...job.framing, frame: withinSide(job.framing.frame, SIDE) };
    const [renderer, wipe] = [new Renderer(), new Wipe({ ...job, framing })];
    const round = job.seconds + REST;
    let [request, start] = [0, 0];
    const show = (now: number): void => {
      start ||= now;
      const elapsed = isStill ? STILL_SHARE * job.seconds : (now - start) / 1000;
      const time = elapsed % round;
      if (canvas.current) paint(canvas.current, wipe.cut(renderer.draw(time), time));
      setScene(Math.floor((elapsed + round - pointOf(job) / 1000) / round) % SCENES.length);
      if (!isStill) request = requestAnimationFrame(show);
    };
    renderer.show(job.project, layOut(job.project, framing));
    request = requestAnimationFrame(show);
    return () => {
      cancelAnimationFrame(request);
      renderer.close();
      wipe.close();
    };
  }, [job, isStill]);
  return (
    <>
      <figure>
        <div class="scenes">
          <Scene colors={SCENES[scene]} />
          <canvas ref={canvas} role="img" aria-label="The transition, between two scenes" />
        </div>
      </figure>
      <p id="save-point">
        In OBS, add a Stinger under Scene Transitions, and set its Transition Point to <b>{pointOf(job)} ms</b>.
      </p>
    </>
  );
}
