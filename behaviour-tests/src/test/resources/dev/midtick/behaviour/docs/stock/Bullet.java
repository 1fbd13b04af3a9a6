package stock;

public class Bullet {}
