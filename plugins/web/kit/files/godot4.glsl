shader_type canvas_item;

{{shader}}

void fragment() {
	COLOR = battlebg(UV);
}
