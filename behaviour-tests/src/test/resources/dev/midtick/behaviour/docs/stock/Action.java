package stock;

public enum Action {
  LEFT,
  RIGHT,
  JUMP
}
