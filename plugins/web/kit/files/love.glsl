#pragma language glsl3
precision highp float;
precision highp int;
precision highp sampler2D;

{{shader}}

// On phones LÖVE declares this with low precisions, which are too coarse for a place.
mediump vec4 effect(mediump vec4 tint, lowp Image image, mediump vec2 uv, mediump vec2 pixel) {
	return tint * gammaCorrectColor(battlebg(VaryingTexCoord.st));
}
