export interface TeamInfo {
  id: string;
  name: string;
  colour: string;
  emblem: string;
  leader?: string;
}

export interface PlanetInfo {
  name: string;
  home: string;
  port?: boolean;
}
