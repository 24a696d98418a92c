-- A battlebg look in LÖVE 11. README.txt says how to add it to a game.
-- It may be used in any game, with no conditions. SPDX-License-Identifier: CC0-1.0

local shader, pixel
local time = 0

function love.load()
	love.window.setMode(1280, 720, { resizable = true })
	shader = love.graphics.newShader("battlebg.glsl")
	for _, name in ipairs({ "plan", "tiles", "colors" }) do
		shader:send(name, love.graphics.newImage(name .. ".png", { linear = true }))
	end
	-- A rectangle has no texture coordinates, so one pixel is stretched instead.
	pixel = love.graphics.newImage(love.image.newImageData(1, 1))
end

function love.update(dt)
	time = time + dt
end

function love.draw()
	local width, height = love.graphics.getDimensions()
	shader:send("time", time)
	shader:send("size", { width, height })
	love.graphics.setShader(shader)
	love.graphics.draw(pixel, 0, 0, 0, width, height)
	love.graphics.setShader()
end
