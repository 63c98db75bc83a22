(ns magnetite.loader-test
  "Loads the native library in fresh JVMs, from jars laid out as a release's."
  (:require
   [clojure.java.io :as io]
   [clojure.java.shell :as shell]
   [clojure.string :as str]
   [clojure.test :refer [deftest is testing]]
   [magnetite.support :refer [temporary-folder]])
  (:import
   (java.io File)
   (java.nio.file Files LinkOption)
   (java.nio.file.attribute PosixFilePermissions)
   (java.util.spi ToolProvider)
   (java.util.zip CRC32 ZipFile)))

(def ^:private library (System/mapLibraryName "magnetite"))

(defn- call-private [class-name method & args]
  (let [named #(= method (.getName ^java.lang.reflect.Method %))]
    (-> ^java.lang.reflect.Method (first (filter named (.getDeclaredMethods (Class/forName class-name))))
        (doto (.setAccessible true))
        (.invoke nil (object-array args)))))

(def ^:private platform (call-private "org.magnetite.Platform" "name"))

(def ^:private library-url (call-private "org.magnetite.Loader" "find"))

(def ^:private windows? (str/starts-with? platform "windows"))

(defn- jdk-tool [tool & args]
  (assert (zero? (.run ^ToolProvider (.get (ToolProvider/findFirst tool)) System/out System/err ^"[Ljava.lang.String;" (into-array String (map str args))))))

(defn- contents ^bytes [source]
  (with-open [in (io/input-stream source)] (.readAllBytes in)))

(defn- copy-java-half
  "It is in a folder, or under scripts/package-check in a jar."
  [target]
  (let [source (io/file (-> (Class/forName "org.magnetite.Loader") .getProtectionDomain .getCodeSource .getLocation))
        entries (if (.isDirectory source)
                  (map #(str (.relativize (.toURI source) (.toURI ^File %))) (file-seq source))
                  (with-open [zip (ZipFile. source)] (mapv str (enumeration-seq (.entries zip)))))]
    (doseq [entry entries :when (str/ends-with? entry ".class")]
      (io/copy (contents (io/resource entry)) (doto (io/file target entry) io/make-parents)))))

(def ^:private jar
  "An executable jar of the probe, the Java half and this platform's library."
  (delay
    (let [[folder classes] (repeatedly temporary-folder)
          jar (io/file folder "probe.jar")
          manifest (doto (io/file folder "manifest") (spit "Main-Class: Probe\nEnable-Native-Access: ALL-UNNAMED\n"))]
      (io/copy (contents library-url)
               (doto (io/file classes "org/magnetite" platform library) io/make-parents))
      (copy-java-half classes)
      (jdk-tool "javac" "-cp" classes "-d" classes "test/loader/Probe.java")
      (jdk-tool "jar" "--create" "--file" jar "--manifest" manifest "-C" classes ".")
      jar)))

(def ^:private java (io/file (System/getProperty "java.home") "bin" "java"))

(defn- run
  "All that a command prints."
  [& command]
  (let [{:keys [out err]} (apply shell/sh (concat (map str command) [:env (assoc (into {} (System/getenv)) "LC_ALL" "C.UTF-8")]))]
    (str out err)))

(defn- temporary-files-in [folder]
  (str "-Djava.io.tmpdir=" folder))

(defn- names-in [^File folder]
  (set (.list folder)))

(deftest an-executable-jar-needs-no-flag
  (is (= "6.0" (run java "-jar" @jar))))

(deftest a-jar-on-the-class-path-warns-without-the-flag
  (is (= "6.0" (run java "--enable-native-access=ALL-UNNAMED" "-cp" @jar "Probe")))
  (is (re-find #"(?s)^6.0WARNING.*--enable-native-access=ALL-UNNAMED" (run java "-cp" @jar "Probe"))))

(deftest sibling-class-loaders-each-load-it
  (is (= "6.0;6.0;" (run java "-jar" @jar @jar @jar))))

(deftest many-jvms-start-at-once
  (let [folder (temporary-folder)
        jvms (mapv (fn [_] (future (run java (temporary-files-in folder) "-jar" @jar))) (range 8))]
    (is (= (repeat 8 "6.0") (map deref jvms)))
    (is (= (if windows? 8 0) (count (names-in folder))))))

(deftest only-abandoned-copies-are-deleted
  (let [folder (temporary-folder)
        [abandoned young unrelated] (map #(str % library) ["magnetite-copy-1" "magnetite-copy-2" "my-"])]
    (doseq [file [abandoned young unrelated]] (spit (io/file folder file) ""))
    (doseq [file [abandoned unrelated]] (.setLastModified (io/file folder file) 1000000000000))
    (.setLastModified (io/file folder young) (+ (System/currentTimeMillis) 3600000))
    (is (= "6.0" (run java (temporary-files-in folder) "-jar" @jar)))
    (is (= [young unrelated] (filter (names-in folder) [abandoned young unrelated])))))

(deftest a-damaged-library-is-not-loaded
  (let [crc (.getValue (doto (CRC32.) (.update (contents library-url))))
        as-stored (fn [n] (apply str (map #(char (bit-and 255 (bit-shift-right n %))) [0 8 16 24])))
        damaged (io/file (temporary-folder) "damaged.jar")]
    (spit damaged (str/replace (slurp @jar :encoding "ISO-8859-1") (as-stored crc) (as-stored 1)) :encoding "ISO-8859-1")
    (is (str/includes? (run java "-jar" damaged)
                       (format "the library is damaged: its CRC-32 is %08x, and its jar says 00000001" crc)))))

(deftest an-unsupported-platform-is-named
  (let [flags ["-Dos.name=FreeBSD" "-Dos.arch=riscv64" "--enable-native-access=ALL-UNNAMED" "-cp"]
        built (temporary-folder)]
    (is (re-find #"no native library for freebsd-riscv64.*run scripts/build-native"
                 (apply run java (conj flags @jar "Probe"))))
    (testing "and the advice works"
      (io/copy (contents library-url) (doto (io/file built "org/magnetite" library) io/make-parents))
      (is (= "6.0" (apply run java (conj flags (str @jar File/pathSeparator built) "Probe")))))))

(deftest other-platforms-go-by-the-names-that-a-release-has
  (doseq [[system processor expected] [["Mac OS X" "aarch64" "macos-aarch64"]
                                       ["Mac OS X" "x86_64" "macos-x86_64"]
                                       ["Windows Server 2025" "amd64" "windows-x86_64"]]
          :when (not= expected platform)]
    (is (str/includes? (slurp "scripts/cross-build") expected))
    (is (str/includes? (run java (str "-Dos.name=" system) (str "-Dos.arch=" processor) "-jar" @jar)
                       (str "no native library for " expected)))))

;; The rest needs Linux.

(deftest ^:external paths-may-have-spaces-and-accents
  (let [folder (temporary-folder)]
    (io/copy @jar (io/file folder "probe.jar"))
    ;; The shell spells the name, since this JVM's locale may not be able to.
    (is (= "6.0" (shell/with-sh-dir folder
                   (run "sh" "-c"
                        "d=$(printf 'd\\303\\251j\\303\\240 vu 100%%'); mkdir \"$d\" && mv probe.jar \"$d\" &&
                         \"$0\" -Djava.io.tmpdir=\"$d\" -jar \"$d/probe.jar\"; rm -r \"$d\""
                        java))))))

(deftest ^:external musl-is-told-from-glibc
  (let [folder (temporary-folder)
        source (doto (io/file folder "main.c") (spit "int main(void) { return 0; }"))]
    (doseq [[compiler musl?] {"musl-gcc" true "gcc" false}
            :let [program (io/file folder compiler)]]
      (is (= "" (run compiler source "-o" program)))
      (is (= musl? (call-private "org.magnetite.Platform" "linksMusl" (.toPath program)))))))

(deftest ^:external only-its-user-can-open-the-copy
  (let [folder (temporary-folder)
        constructor (doto ^java.lang.reflect.Constructor (first (.getDeclaredConstructors org.magnetite.LibraryCopy)) (.setAccessible true))]
    (with-open [^java.lang.AutoCloseable copy (.newInstance constructor (object-array [(.toPath folder) library]))]
      (let [path (.invoke (doto (.getDeclaredMethod (class copy) "fill" (into-array [java.net.URL])) (.setAccessible true))
                          copy
                          (object-array [library-url]))]
        (is (= "rw-------" (PosixFilePermissions/toString (Files/getPosixFilePermissions path (make-array LinkOption 0)))))))
    (is (empty? (names-in folder)))))

(defn- run-with-mounts
  "Runs the probe in a mount namespace of its own, where its four folders have these options."
  [& options]
  (let [[temporary home] (repeatedly temporary-folder)
        mount "for _ in 1 2 3 4; do mount -t tmpfs -o \"$1\" tmpfs \"$2\" || exit; shift 2; done; exec \"$@\""]
    (apply run "unshare" "--map-root-user" "--mount" "sh" "-c" mount "sh"
           (concat (interleave options [temporary home "/var/tmp" "/dev/shm"])
                   [java (temporary-files-in temporary) (str "-Duser.home=" home) "-jar" @jar]))))

(deftest ^:external one-usable-folder-is-enough
  (is (= "6.0" (run-with-mounts "exec" "ro" "ro" "ro")))
  (is (= "6.0" (run-with-mounts "noexec" "exec" "ro" "ro")))
  (is (= "6.0" (run-with-mounts "noexec" "ro" "exec" "ro")))
  (is (= "6.0" (run-with-mounts "size=1m" "ro" "noexec" "exec"))))

(deftest ^:external each-unusable-folder-is-named-with-its-fault
  (is (re-find #"(?s)failed to map segment.*Read-only file system.*/var/tmp: .*No space left.*/dev/shm: .*-Djava.io.tmpdir"
               (run-with-mounts "noexec" "ro" "size=1m" "noexec"))))
