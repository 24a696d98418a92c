# Plays godot.ogv in Godot 3 for half a second, and saves what it shows as shown.png.
# SPDX-License-Identifier: LGPL-2.1-or-later
extends SceneTree


func _initialize():
	var player = VideoPlayer.new()
	player.stream = load("res://godot.ogv")
	player.autoplay = true
	root.add_child(player)
	while player.stream_position < 0.5:
		yield(VisualServer, "frame_post_draw")
	player.get_video_texture().get_data().save_png("res://shown.png")
	quit()
