shader_type canvas_item;

// Godot 3's own way to fetch a texel converts it from sRGB, whatever the import says.
vec4 fetch(sampler2D picture, ivec2 at, int level) {
	return textureLod(picture, (vec2(at) + 0.5) / vec2(textureSize(picture, level)), float(level));
}

{{shader}}

void fragment() {
	COLOR = battlebg(UV);
}
