# A battlebg look in Godot 4. README.txt says how to add it to a game.
# It may be used in any game, with no conditions. SPDX-License-Identifier: CC0-1.0
extends ColorRect

## 0 pauses the look, and 2 doubles its speed.
@export var pace := 1.0
var time := 0.0


func _process(delta: float) -> void:
	time += pace * delta
	material.set_shader_parameter("time", time)
	material.set_shader_parameter("size", size)
