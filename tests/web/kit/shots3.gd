# Draws the shots of each of the CASES in Godot 3, once the project's own scene has been seen to run.
# SPDX-License-Identifier: LGPL-2.1-or-later
extends SceneTree


func _initialize():
	var main = load(ProjectSettings.get_setting("application/run/main_scene")).instance()
	root.add_child(main)
	for _frame in 3:
		yield(VisualServer, "frame_post_draw")
	if main.time <= 0 or main.rect_size != root.size:
		print("SCRIPT ERROR: the main scene does not move, or does not fill the window")
	main.hide()

	var file = File.new()
	for folder in OS.get_environment("CASES").split("\n"):
		file.open(folder + "/case.json", File.READ)
		var shots = parse_json(file.get_as_text()).shots
		for n in shots.size():
			var view = Viewport.new()
			var look = load("looks/%s/battlebg.tscn" % folder.get_file()).instance()
			# Set after the size, this would leave alpha with two bits.
			view.transparent_bg = true
			view.size = Vector2(shots[n].width, shots[n].height)
			view.usage = Viewport.USAGE_2D
			view.render_target_v_flip = true
			view.render_target_update_mode = Viewport.UPDATE_ALWAYS
			look.pace = 0
			look.time = shots[n].time
			view.add_child(look)
			root.add_child(view)
			for _frame in 2:
				yield(VisualServer, "frame_post_draw")
			file.open("%s/drawn-%d.rgba" % [folder, n], File.WRITE)
			file.store_buffer(view.get_texture().get_data().get_data())
			file.close()
			view.queue_free()
	quit()
