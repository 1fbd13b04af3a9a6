package stock;

public class Level {}
