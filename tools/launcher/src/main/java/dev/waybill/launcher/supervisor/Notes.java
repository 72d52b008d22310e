package dev.waybill.launcher.supervisor;

import dev.waybill.launcher.Part;
import dev.waybill.servers.Home;
import dev.waybill.servers.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** What the commands and the supervisor tell each other about a part, in files of the home. */
public record Notes(Home home, Part part) {

    /** Whether a person stopped it, so that it must stay so. */
    public boolean isLeftStopped() {
        return Files.exists(stopped());
    }

    /** The file is empty, and so fits on a full disk. */
    public void leaveStopped() {
        PrivateFiles.write(stopped(), "");
    }

    public void keepUp() {
        PrivateFiles.delete(stopped());
    }

    public Restarts restarts() {
        try {
            return JsonMapper.shared().readValue(Files.readString(restartsFile()), Restarts.class);
        } catch (IOException | JacksonException none) {
            return Restarts.NONE;
        }
    }

    public void forgetRestarts() {
        PrivateFiles.delete(restartsFile());
    }

    void write(Restarts restarts) {
        PrivateFiles.write(restartsFile(), JsonMapper.shared().writeValueAsString(restarts));
    }

    private Path stopped() {
        return home.run(part + ".stopped");
    }

    private Path restartsFile() {
        return home.run(part + ".restarts");
    }
}
