package dev.waybill.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servers.Command;
import dev.waybill.servers.Home;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveTest {
    private static final String MAIN = Library.class.getName();

    public static final class Library {
        private Library() {}

        public static void main(String[] arguments) {}
    }

    @TempDir
    Path folder;

    @Test
    void what_one_home_has_archived_serves_another() throws Exception {
        var first = new Home(folder.resolve("first"));
        var second = new Home(folder.resolve("second home"));
        ClassArchive archive = archiveIn(first);
        assertThat(archive.make()).as("before a start").isEmpty();
        assertThat(start(first, archive)).contains(MAIN + " source: file:");

        Process making = archive.make().orElseThrow();
        assertThat(archive.make()).as("while it is being made").isEmpty();

        assertThat(making.waitFor()).isZero();
        assertThat(start(second, archiveIn(second))).contains(MAIN + " source: shared objects file");
    }

    @Test
    void a_home_with_a_space_in_its_path_makes_none() throws Exception {
        var home = new Home(folder.resolve("my home"));
        ClassArchive archive = archiveIn(home);
        start(home, archive);

        assertThat(archive.make()).isEmpty();
    }

    @Test
    void one_that_was_abandoned_is_not_used_and_is_begun_again() throws Exception {
        var home = new Home(folder.resolve("home"));
        ClassArchive archive = archiveIn(home);
        start(home, archive);
        Process making = archive.make().orElseThrow();

        archive.abandon();

        assertThat(making.waitFor()).isNotZero();
        assertThat(archive.jvmFlags()).singleElement().asString().contains("DumpLoadedClassList");
        assertThat(archive.make().orElseThrow().waitFor()).isZero();
    }

    private ClassArchive archiveIn(Home home) throws Exception {
        Files.createDirectories(home.run(""));
        Path library = home.run("library.jar");
        String entry = MAIN.replace('.', '/') + ".class";
        try (var jar = new JarOutputStream(Files.newOutputStream(library));
                var content = Library.class.getResourceAsStream("/" + entry)) {
            jar.putNextEntry(new JarEntry(entry));
            content.transferTo(jar);
        }
        Files.setLastModifiedTime(library, FileTime.fromMillis(1_000_000));
        return new ClassArchive(folder.resolve("cache"), home, "part", new Program("", List.of(library)));
    }

    private static String start(Home home, ClassArchive archive) {
        var java = Command.of(Distribution.java(), "-Xlog:class+load", "-cp", "run/library.jar");
        java.command().addAll(archive.jvmFlags());
        java.command().add(MAIN);
        return Command.run(java.directory(home.root().toFile()));
    }
}
