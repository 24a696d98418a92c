# Draws the shots of each of the CASES in Godot 4, once the project's own scene has been seen to run.
# SPDX-License-Identifier: LGPL-2.1-or-later
extends SceneTree


func _initialize():
	var main = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(main)
	for _frame in 3:
		await RenderingServer.frame_post_draw
	if main.time <= 0 or main.size != Vector2(root.size):
		print("SCRIPT ERROR: the main scene does not move, or does not fill the window")
	main.hide()

	for folder in OS.get_environment("CASES").split("\n"):
		var shots = JSON.parse_string(FileAccess.get_file_as_string(folder + "/case.json")).shots
		for n in shots.size():
			var view = SubViewport.new()
			var look = load("looks/%s/battlebg.tscn" % folder.get_file()).instantiate()
			view.size = Vector2i(shots[n].width, shots[n].height)
			view.transparent_bg = true
			view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
			look.pace = 0
			look.time = shots[n].time
			view.add_child(look)
			root.add_child(view)
			for _frame in 2:
				await RenderingServer.frame_post_draw
			var file = FileAccess.open("%s/drawn-%d.rgba" % [folder, n], FileAccess.WRITE)
			file.store_buffer(view.get_texture().get_image().get_data())
			file.close()
			view.queue_free()
	quit()
