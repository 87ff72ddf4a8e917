import type { Side, Station } from "../generated/backend";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The lowest and highest rank shown. */
export type Ranks = readonly [number, number];

export const WHOLE_BOARD: Ranks = [1, 12];
export const OWN_HALF: Ranks = [1, 6];

const FILES = ["a", "b", "c", "d", "e"];
const FRONT_RANK = 6;
/** The band between the halves, in rows. */
const BAND = 0.5;
const MARGIN = 5;
/** A row's height over a file's width. */
const [FLATTEST, TALLEST, TALLEST_IN_A_PART] = [0.5, 0.7, 0.82];

export interface Geometry extends Size {
  cell: Size;
  /** A phone on its side lays the files across, with the near army on the left. */
  isSideways: boolean;
  /** The stations as drawn: rows from the top, each from the left. */
  rows: Station[][];
  centre: (station: Station) => Point;
}

export function layOut(room: Size, near: Side, [low, high]: Ranks, isSideways: boolean): Geometry {
  const hasBand = low <= FRONT_RANK && high > FRONT_RANK;
  const length = high - low + 1 + (hasBand ? BAND : 0);
  const [across, along] = isSideways ? [room.height, room.width] : [room.width, room.height];
  const tallest = high - low + 1 < WHOLE_BOARD[1] ? TALLEST_IN_A_PART : TALLEST;
  const widestFile = (across - 2 * MARGIN) / FILES.length;
  const rankPitch = Math.floor(Math.min((along - 2 * MARGIN) / length, widestFile * tallest));
  const filePitch = Math.floor(Math.min(widestFile, rankPitch / FLATTEST));
  const [breadth, depth] = [filePitch * FILES.length + 2 * MARGIN, Math.round(rankPitch * length) + 2 * MARGIN];

  const locate = (station: Station): Point => {
    const [file, rank] = [FILES.indexOf(station.charAt(0)), Number(station.slice(1))];
    const fromFileA = MARGIN + (file + 0.5) * filePitch;
    const fromLowRank =
      MARGIN + Math.round((rank - low + (hasBand && rank > FRONT_RANK ? BAND : 0)) * rankPitch) + rankPitch / 2;
    const [rightward, forward] = near === "red" ? [fromFileA, fromLowRank] : [breadth - fromFileA, depth - fromLowRank];
    return isSideways ? { x: forward, y: rightward } : { x: rightward, y: depth - forward };
  };
  const centres: Partial<Record<Station, Point>> = {};
  const centre = (station: Station): Point => (centres[station] ??= locate(station));

  const ranks = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const inSeatOrder = <T>(items: T[]): T[] => (near === "red" ? [...items] : [...items].reverse());
  const rows = isSideways
    ? inSeatOrder(FILES).map((file) => inSeatOrder(ranks).map((rank) => `${file}${rank}`))
    : inSeatOrder(ranks)
        .reverse()
        .map((rank) => inSeatOrder(FILES).map((file) => `${file}${rank}`));

  const oriented = (wide: number, deep: number): Size =>
    isSideways ? { width: deep, height: wide } : { width: wide, height: deep };
  return { ...oriented(breadth, depth), cell: oriented(filePitch, rankPitch), isSideways, rows, centre };
}

/** How far, in cells, a touch may land from the centre of a station that it probably meant. */
const FORGIVENESS = 0.7;

/** The station under a point. A near miss of one of the `wanted` stations counts as a hit. */
export function stationAt(geometry: Geometry, point: Point, wanted: Station[]): Station | undefined {
  const distance = (station: Station): number => {
    const { x, y } = geometry.centre(station);
    return Math.hypot((x - point.x) / geometry.cell.width, (y - point.y) / geometry.cell.height);
  };
  const nearest = (stations: Station[], limit: number): Station | undefined =>
    stations.filter((station) => distance(station) < limit).sort((a, b) => distance(a) - distance(b))[0];
  return nearest(wanted, FORGIVENESS) ?? nearest(geometry.rows.flat(), 1);
}

export function splitMove(move: string): [from: Station, to: Station] {
  const [from = "", to = ""] = move.split(/(?=[a-e])/);
  return [from, to];
}

export function polyline(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}
