// Draws a battlebg look from its three pictures. README.txt gives their layout.
// It may be used in any game, with no conditions. SPDX-License-Identifier: CC0-1.0

uniform sampler2D plan;
uniform sampler2D tiles;
uniform sampler2D colors;
uniform float time; // in seconds
uniform vec2 size;  // of the rectangle that the look fills, in pixels

int byte_of(float channel) {
	return int(channel * 255.0 + 0.5);
}

int plan_at(int x, int y) {
	vec4 texel = texelFetch(plan, ivec2(x, y), 0);
	return 256 * byte_of(texel.r) + byte_of(texel.g);
}

// Unlike the % operator, this is defined below zero.
int wrapped(int x, int period) {
	return x - period * int(floor((float(x) + 0.5) / float(period)));
}

// The pixel of tiles.png that a layer shows, or (-1, -1) for nothing.
ivec2 source_of(int layer, int frame, ivec2 at, int columns) {
	int lines = plan_at(0, 0);
	int row = 2 + layer * plan_at(1, 0) + frame;
	int width = plan_at(4 + layer, 0);
	int edge = plan_at(6 + layer, 0);
	int centering = plan_at(8 + layer, 0) * int(float(width - columns) / 2.0);
	int x = at.x + plan_at(at.y, row) - 32768 + centering;
	int y = plan_at(lines + at.y, row);

	if (edge == 0) {
		x = wrapped(x, width);
	} else if (edge == 1) {
		x = int(clamp(float(x), 0.0, float(width - 1)));
	} else if (edge == 2) {
		x = wrapped(x, 2 * width);
		x = x < width ? x : 2 * width - 1 - x;
	}
	return x < 0 || x >= width || y == 65535 ? ivec2(-1, -1) : ivec2(x, y);
}

// A layer's color at a pixel of tiles.png, multiplied by its alpha.
vec4 color_of(int layer, int frame, ivec2 source, int further) {
	if (source.x < 0) {
		return vec4(0.0);
	}
	vec4 mark = texelFetch(tiles, source, 0);
	ivec2 entry = ivec2(2 * (byte_of(mark.r) + further), layer * plan_at(1, 0) + frame);
	if (mark.b > 0.5) {
		return vec4(texelFetch(tiles, source + ivec2(plan_at(4 + layer, 0), 0), 0).rgb, 1.0) * mark.g;
	}
	return vec4(texelFetch(colors, entry, 0).rgb, 1.0) * mark.g * texelFetch(colors, entry + ivec2(1, 0), 0).r;
}

// The look at a place from (0, 0) at the top left to (1, 1). Its alpha is not premultiplied.
vec4 battlebg(vec2 uv) {
	int lines = plan_at(0, 0);
	int frame = wrapped(int(floor(time * float(plan_at(2, 0)) + 0.125)), plan_at(1, 0));
	ivec2 last = ivec2(ceil(size)) - ivec2(1, 1);
	ivec2 at = ivec2(min(uv * size, vec2(last))) * lines / (last.y + 1);
	int columns = last.x * lines / (last.y + 1) + 1;
	int share = plan_at(at.y, 1);

	if (share >= 65280) {
		return vec4(0.0, 0.0, 0.0, float(share - 65280) / 255.0);
	}
	ivec2 first = source_of(0, frame, at, columns);
	ivec2 second = share > 0 ? source_of(1, frame, at, columns) : ivec2(-1, -1);
	if (plan_at(3, 0) == 1) {
		return color_of(0, frame, first, 16 * byte_of(texelFetch(tiles, second, 0).r));
	}
	vec4 sum = mix(color_of(0, frame, first, 0), color_of(1, frame, second, 0), float(share) / 256.0);
	return sum.a > 0.0 ? vec4(sum.rgb / sum.a, sum.a) : vec4(0.0);
}
