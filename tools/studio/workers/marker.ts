/** The teacher's marker, in a worker. */
import { expose } from "comlink";
import { Marker } from "../../course/marking/marker.js";

expose(Marker);
