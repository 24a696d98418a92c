-- This follows a kit's main.lua, and draws the SHOTS in place of LÖVE's own loop.
-- SPDX-License-Identifier: LGPL-2.1-or-later

function love.errorhandler(message)
	print("SCRIPT ERROR: " .. message)
end

function love.run()
	local now = 0
	love.load()
	for n, shot in ipairs(SHOTS) do
		local seconds, width, height = unpack(shot)
		love.window.setMode(width, height)
		local canvas = love.graphics.newCanvas(width, height)
		love.update(seconds - now)
		now = seconds
		canvas:renderTo(love.draw)
		local file = assert(io.open("drawn-" .. n - 1 .. ".rgba", "wb"))
		file:write(canvas:newImageData():getString())
		file:close()
	end
	return function()
		return 0
	end
end
